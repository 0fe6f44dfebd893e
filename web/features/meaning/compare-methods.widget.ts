import { html, nothing, type PropertyValues, svg } from "lit";
import { state } from "lit/decorators.js";
import { noted } from "../../../lib/lesson/goals.js";
import { recallMethods } from "../../../wasm/generated/constants.js";
import type { Recall, RecallMethod } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import { draftBox } from "../../kit/draft-box.js";
import { onEnter } from "../../kit/fields.js";
import { element, styled } from "../../kit/element.js";
import { revealResult } from "../../kit/reveal.js";
import { LabElement } from "../../controller/lab-element.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import strings from "../../kit/strings/meaning.js";
import names from "../../kit/strings/methods.js";
import { compare, type Comparison } from "./comparison.js";
import { meaningMap } from "./map.js";
import own from "./meaning.css?inline";
import { Meaning } from "./meaning.js";
import modelSwitch from "./model-switch.js";

const exampleFor = (lab: LabController) =>
  lab.translator(strings)(lab.step.id === "stems" ? "compare.exampleForStems" : "compare.example");

/** The question is kept as a note, so that the comparison is still there after a reload. */
function ask(lab: LabController, query: string): void {
  if (query.trim() === "") return;
  lab.act((agent) => {
    agent.note("compare", query);
    agent.note("did", "compare-methods");
  });
}

/** One question put to every method, side by side, with the parts of each score. */
@element("memory-lab-compare-methods")
export class CompareMethods extends LabElement {
  static override styles = styled(own);

  @state() private comparison?: Comparison;
  @state() private status = "";
  /** Results that the student has just asked for are brought into view. */
  #wasAsked = false;
  /** What the newest comparison was made from. */
  #basis: unknown[] = [];

  override willUpdate(): void {
    const { agent } = this.lab;
    const { embedder } = Meaning.of(this.lab);
    const query = noted(agent, "compare").at(-1);
    const basis = [agent, agent.journal.length, embedder];
    if (basis.every((part, at) => part === this.#basis[at])) return;
    this.#basis = basis;
    agent.longTerm.embedder = embedder;
    if (query === undefined) this.comparison = undefined;
    else void this.#compare(query, () => this.#basis === basis);
  }

  protected override updated(changed: PropertyValues): void {
    if (!this.#wasAsked || !changed.has("comparison")) return;
    this.#wasAsked = false;
    const results = this.renderRoot.querySelector<HTMLElement>(".methods");
    if (results) revealResult(results);
  }

  override render() {
    const { lab } = this;
    const t = lab.translator(strings);
    const query = lab.drafts.box("compare", noted(lab.agent, "compare").at(-1) ?? exampleFor(lab));
    const go = () => {
      this.#wasAsked = true;
      ask(lab, query.text);
    };
    return html`<div class="stack">
      <div class="ask">
        <label class="field grow">
          <span>${t("compare.question")}</span>
          <input dir="auto" ${draftBox(query)} @keydown=${onEnter(go)} />
        </label>
        <button class="primary" @click=${go}>${t("compare.go")}</button>
      </div>
      ${modelSwitch(lab)}
      <p
        role="status"
        class=${this.status === t("compare.done") || !this.status ? "unseen" : "soft"}
      >
        ${this.status}
      </p>
      ${this.comparison ? this.#results(this.comparison) : nothing}
    </div>`;
  }

  async #compare(query: string, isNewest: () => boolean): Promise<void> {
    const t = this.lab.translator(strings);
    const report = (status: string) => isNewest() && (this.status = status);
    report("");
    try {
      const comparison = await compare(this.lab.agent, query, ({ done, total }) =>
        report(t("compare.embedding", { done, total })),
      );
      if (report(t("compare.done"))) this.comparison = comparison;
    } catch (error) {
      report(sentenceOf(error));
    }
  }

  #results({ query, recalls, marks }: Comparison) {
    const t = this.lab.translator(strings);
    return html`<h3 class="own clipped" dir="auto">${t("compare.results", { query })}</h3>
      <div class="methods">
        ${recallMethods.map((method) => this.#column(method, recalls[method]))}
      </div>
      <p class="soft">${t("compare.scales")}</p>
      ${marks.length > 0 ? meaningMap(this.lab, marks) : nothing}`;
  }

  #column(method: RecallMethod, recall: Recall | undefined) {
    const t = this.lab.translator(strings);
    const name = this.lab.translator(names)(`methods.${method}`);
    return html`<section class="method" aria-label=${name}>
      <h4>${name}</h4>
      <p class="soft small">${t(`compare.${method}`)}</p>
      ${
        recall?.hits.length
          ? html`<ol>
              ${recall.hits.map((hit) => this.#hit(hit))}
            </ol>`
          : html`<p class="none">${t(recall ? "compare.nothing" : "compare.needsModel")}</p>`
      }
    </section>`;
  }

  #hit({ text, score, parts }: Recall["hits"][number]) {
    const t = this.lab.translator(strings);
    let end = 0;
    const bars = parts.map(({ kind, value }) => {
      const width = Math.max(value, 0);
      end += width;
      return svg`<rect class=${kind} x=${end - width} width=${width} height="1" />`;
    });
    const working = parts.map(({ kind, value }) =>
      t(`compare.part.${kind}`, { value: value.toFixed(2) }),
    );
    return html`<li>
      <p class="own clipped" dir="auto">${text}</p>
      <svg class="bar" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">${bars}</svg>
      <p class="soft small">
        ${working.join(" + ")}${parts.length > 1 ? ` = ${score.toFixed(2)}` : ""}
      </p>
    </li>`;
  }
}

export default (lab: LabController) =>
  html`<memory-lab-compare-methods .lab=${lab}></memory-lab-compare-methods>`;

export const press = (lab: LabController) => ask(lab, exampleFor(lab));
