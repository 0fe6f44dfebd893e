import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import conversation from "../../../lab/recall/set/two-friends.json";
import { noted } from "../../../lib/lesson/goals.js";
import {
  type EvidenceRecall,
  evidenceRecall,
} from "../../../lib/lesson/evaluation/evidence-recall.js";
import { readConversation } from "../../../lib/lesson/evaluation/conversation.js";
import { needsVectors } from "../../../wasm/api/recall/needs-vectors.js";
import { recallMethods } from "../../../wasm/generated/constants.js";
import type { RecallMethod } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import { element, styled } from "../../kit/element.js";
import { LabElement } from "../../controller/lab-element.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import strings from "../../kit/strings/meaning.js";
import names from "../../kit/strings/methods.js";
import own from "./meaning.css?inline";
import { Meaning } from "./meaning.js";
import modelSwitch from "./model-switch.js";

const set = readConversation(conversation);
/** The data set is small, so finding the answer among the top ten would be too easy. */
const k = 3;

export const press = (lab: LabController) => lab.act((agent) => agent.note("did", "score-methods"));

/** Scores every method that can run on the lab's own labelled conversation. */
@element("memory-lab-score-methods")
export class ScoreMethods extends LabElement {
  static override styles = styled(own);

  @state() private scores: Partial<Record<RecallMethod, EvidenceRecall>> = {};
  @state() private status = "";
  #running = false;
  readonly #tried = new Set<RecallMethod>();

  override willUpdate(): void {
    if (!this.#running && noted(this.lab.agent, "did").includes("score-methods"))
      void this.#score();
  }

  override render() {
    const { lab } = this;
    const t = lab.translator(strings);
    const again = () => {
      this.#tried.clear();
      press(lab);
    };
    return html`<div class="stack">
      <p class="soft">
        ${t("score.about", { turns: set.turns.length, questions: set.questions.length })}
      </p>
      ${modelSwitch(lab)}
      <div class="row">
        <button class="primary" @click=${again}>${t("score.go")}</button>
        <p role="status" class="soft">${this.status}</p>
      </div>
      ${this.scores.words ? this.#table(this.scores.words) : nothing}
    </div>`;
  }

  /** Scores the next method that can run. The redraw that follows starts the one after. */
  async #score(): Promise<void> {
    const t = this.lab.translator(strings);
    const { embedder } = Meaning.of(this.lab);
    const method = recallMethods.find(
      (own) => !this.#tried.has(own) && (embedder ?? !needsVectors(own)),
    );
    if (!method) return;
    this.#tried.add(method);
    this.#running = true;
    this.status = t("score.running", { method: this.#name(method) });
    try {
      const score = await evidenceRecall(this.lab.core, [set], { method, embedder, ks: [k] });
      this.scores = { ...this.scores, [method]: score };
      this.status = t("score.done");
    } catch (error) {
      this.status = sentenceOf(error);
    }
    this.#running = false;
  }

  #name(method: RecallMethod): string {
    return this.lab.translator(names)(`methods.${method}`);
  }

  #table({ categories, questions }: EvidenceRecall) {
    const t = this.lab.translator(strings);
    const row = (
      name: string,
      count: number,
      pick: (score: EvidenceRecall) => number | undefined,
    ) =>
      html`<tr>
        <th scope="row">${t("score.category", { name, count })}</th>
        ${recallMethods.map((method) => {
          const score = this.scores[method];
          return html`<td class="figure">${(score && pick(score)?.toFixed(2)) ?? "–"}</td>`;
        })}
      </tr>`;
    return html`<div
      class="wide"
      role="region"
      aria-label=${t("score.caption", { k })}
      tabindex="0"
    >
      <table>
        <caption>
          ${t("score.caption", { k })}
        </caption>
        <thead>
          <tr>
            <th scope="col">${t("score.kind")}</th>
            ${recallMethods.map((method) => html`<th scope="col" class="figure">${this.#name(method)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${Object.entries(categories).map(([name, { questions: count }]) =>
            row(name, count, (score) => score.categories[name]?.recallAt[k]),
          )}
        </tbody>
        <tfoot>
          ${row(t("score.all"), questions, (score) => score.recallAt[k])}
        </tfoot>
      </table>
    </div>`;
  }
}

export default (lab: LabController) =>
  html`<memory-lab-score-methods .lab=${lab}></memory-lab-score-methods>`;
