import { html, nothing } from "lit";
import type { Message } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import strings from "../../kit/strings/challenge.js";
import { unseenConversations } from "./verdict.js";

/** This seed is outside the range that checks use, so no solution is checked on the sample. */
const sampleSeed = 2 ** 30 + 10;

/** Small talk contains no answer, and a fact contains its own answer as whole words. */
const states = ({ content }: Message, answer: string) =>
  new RegExp(`\\b${answer}\\b`).test(content);

/** A conversation like those on which a solution is checked, with its facts marked. */
export function sampleOf(lab: LabController) {
  const t = lab.translator(strings);
  const { turns, questions } = unseenConversations(sampleSeed)[0]!;
  return html`<details>
    <summary>${t("challenge.seeSample")}</summary>
    <ol class="sample card plain" aria-label=${t("challenge.sample")} tabindex="0">
      ${turns.map((turn) => {
        const question = questions.find(({ answer }) => states(turn, answer))?.question;
        return html`<li>
          <code>${turn.role}</code>
          ${question ? html`<mark>${turn.content}</mark>` : turn.content}
          ${question ? html`<span class="soft">${t("challenge.asked", { question })}</span>` : nothing}
        </li>`;
      })}
    </ol>
  </details>`;
}
