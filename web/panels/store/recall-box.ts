import { html, nothing } from "lit";
import { noted, searchAs } from "../../../lib/lesson/goals.js";
import { whyNothing, scoreExplanationOf } from "../prompt/recall.js";
import { draftBox } from "../../kit/draft-box.js";
import { onEnter } from "../../kit/fields.js";
import { element, styled } from "../../kit/element.js";
import { reveal } from "../../kit/reveal.js";
import { LabElement } from "../../controller/lab-element.js";
import strings from "../../kit/strings/store.js";
import parts from "../../kit/styles/parts.css?inline";

const recallsShown = 2;

/**
 * Searches the store directly, and explains the scores of the newest searches, including a cell's.
 */
@element("memory-lab-recall")
export class RecallBox extends LabElement {
  static override styles = styled(parts);

  override render() {
    const { lab } = this;
    const t = lab.translator(strings);
    const draft = lab.drafts.box("recall");
    const recall = () => {
      if (draft.text.trim() === "" || !lab.act((agent) => agent.note("recall", draft.text))) return;
      requestAnimationFrame(() => reveal(this, this.renderRoot.querySelector(".card") ?? this));
    };
    const asked = new Set(noted(lab.agent, "recall").slice(-recallsShown).reverse());
    return html`<div class="stack">
      <div class="row">
        <input
          class="grow"
          dir="auto"
          aria-label=${t("store.query")}
          placeholder=${t("store.query")}
          ${draftBox(draft)}
          @keydown=${onEnter(recall)}
        />
        <button @click=${recall}>${t("store.recall")}</button>
      </div>
      <div class="stack" role="status" aria-label=${t("store.results")}>
        ${[...asked].map((query) => this.#result(query))}
      </div>
    </div>`;
  }

  #result(query: string) {
    const { lab } = this;
    const t = lab.translator(strings);
    const recall = searchAs(lab.agent, query);
    return html`<div class="card stack tight">
      <h3 class="own">${t("store.asked", { query })}</h3>
      ${recall.hits.map(
        (hit) =>
          html`<div class="part memory">
            <p class="own" dir="auto">${hit.text}</p>
            ${scoreExplanationOf(lab, hit)}
          </div>`,
      )}
      ${whyNothing(lab, recall)}
      ${recall.searched === 0 ? html`<p class="soft">${t("store.empty")}</p>` : nothing}
    </div>`;
  }
}
