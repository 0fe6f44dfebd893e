import { html, nothing } from "lit";
import { personalise } from "../../../lib/lesson/learner.js";
import type { LabController } from "../../controller/controller.js";
import { draftBox } from "../../kit/draft-box.js";
import { element } from "../../kit/element.js";
import strings from "../../kit/strings/files.js";
import { FilesElement } from "./files-element.js";
import { compareWays, type Outcome } from "./three-ways.js";

const mostMessages = 30;
const figures = ["modelCalls", "memoryCalls", "inputTokens", "outputTokens"] as const;

const example = {
  told: "My name is {name}.\nI live in Oslo.\nMy editor is Vim.\nThanks, that is all.",
  asked: "What is my name?\nWhere do I live?",
};

const draftOf = (lab: LabController, name: keyof typeof example) =>
  lab.drafts.box(`three-ways.${name}`, personalise(example[name], lab.work.learner));

const latestOutcomes = new WeakMap<LabController, Outcome[]>();

const linesOf = (text: string) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

export async function press(lab: LabController): Promise<void> {
  const t = lab.translator(strings);
  const task = {
    told: linesOf(draftOf(lab, "told").text),
    asked: linesOf(draftOf(lab, "asked").text),
  };
  if ([task.told, task.asked].some(({ length }) => length === 0 || length > mostMessages)) {
    return lab.messages.fail(t("ways.size", { most: mostMessages }));
  }
  try {
    latestOutcomes.set(lab, await compareWays(lab.core, task));
    lab.messages.announce(t("ways.done"));
    lab.act((agent) => agent.note("did", "three-ways"));
  } catch (error) {
    lab.messages.fail(error);
  }
}

@element("memory-lab-three-ways")
export class ThreeWays extends FilesElement {
  override render() {
    const { lab, t } = this;
    const outcomes = latestOutcomes.get(lab);
    const field = (name: "told" | "asked", rows: number) =>
      html`<label class="field">
        <span>${t(`ways.${name}`)}</span>
        <textarea rows=${rows} dir="auto" ${draftBox(draftOf(lab, name))}></textarea>
      </label>`;
    return html`<div class="card stack">
      ${field("told", 4)} ${field("asked", 2)}
      <div><button class="primary" @click=${() => press(lab)}>${t("ways.run")}</button></div>
      ${outcomes ? this.#outcomes(outcomes) : nothing}
    </div>`;
  }

  #outcomes(outcomes: Outcome[]) {
    const { t } = this;
    const row = (figure: (typeof figures)[number]) =>
      html`<tr>
        <th scope="row">${t(`ways.${figure}`)}</th>
        ${outcomes.map((outcome) => html`<td>${outcome[figure]}</td>`)}
      </tr>`;
    const answers = ({ way, replies }: Outcome) =>
      html`<div>
        <p class="soft">${t(`ways.${way}`)}</p>
        <p class="own" dir="auto">${replies.join("\n")}</p>
      </div>`;
    return html`<table aria-label=${t("ways.table")}>
        <thead>
          <tr>
            <th scope="col">${t("ways.cost")}</th>
            ${outcomes.map(({ way }) => html`<th scope="col">${t(`ways.${way}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${figures.map(row)}
        </tbody>
      </table>
      <p class="soft">${t("ways.method")}</p>
      ${outcomes.map(answers)}`;
  }
}

export default (lab: LabController) =>
  html`<memory-lab-three-ways .lab=${lab}></memory-lab-three-ways>`;
