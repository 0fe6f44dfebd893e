import { html, LitElement, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { type Gradebook, inCourseOrder } from "../../../lib/lesson/gradebook/gradebook.js";
import type { Lms } from "../../../lib/lesson/gradebook/lms-csv.js";
import { searchFor } from "../../../lib/lesson/hand-in/names.js";
import { labelOf } from "../../../lib/lesson/gradebook/student.js";
import type { Row } from "../../../lib/lesson/hand-in/table.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import { downloadFile } from "../../kit/download.js";
import { element, styled } from "../../kit/element.js";
import { valueOf } from "../../kit/fields.js";
import { Pager } from "../../kit/pager.js";
import type { Collection } from "./collection.js";
import styles from "./gradebook-view.css?inline";
import { Sorter } from "./sorter.js";
import { needsLook, studentTable } from "./student-table.js";
import tableStyles from "./tables.css?inline";
import { t } from "./translate.js";
import { unmatchedList } from "./unmatched-list.js";

const tick = (label: string, isOn: boolean, toggle: () => unknown) =>
  html`<label class="tick"
    ><input type="checkbox" .checked=${live(isOn)} @change=${toggle} /> ${label}</label
  >`;

/** One row for each student, the rules behind the totals, and the files for an LMS. */
@element("memory-lab-gradebook")
export class GradebookView extends LitElement {
  static override styles = styled(tableStyles, styles);

  @property({ attribute: false }) collection!: Collection;
  @property({ attribute: false }) book!: Gradebook;
  @property({ attribute: false }) open!: (row: Row) => unknown;
  /** While files are being checked, a download would leave them out. */
  @property({ attribute: false }) busy = false;
  @state() private sought = "";
  @state() private onlyDoubtful = false;
  @state() private told?: { text: string; tone: "good" | "warn" | "bad" };
  readonly #sorter = new Sorter(() => this.requestUpdate());
  readonly #unmatched = new Pager(() => this.requestUpdate());
  #column = "";

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("book")) this.told = undefined;
  }

  override render() {
    const { book, collection } = this;
    const choose = (key: string, label: string) =>
      collection.decide({ choices: new Map(collection.rules.choices).set(key, label) });
    return html`<section class="stack" aria-labelledby="title">
      <h2 id="title">${t("gradebook.title")}</h2>
      ${this.#rules()}
      ${book.unmatched.length > 0 ? unmatchedList(book, this.#unmatched, choose) : nothing}
      <div class="card stack">${this.#exports()}</div>
      <div class="card stack">${this.#students()}</div>
    </section>`;
  }

  #rules() {
    const { collection } = this;
    const { countsLate, uncounted } = collection.rules;
    const labs = inCourseOrder(collection.report?.tables ?? []).map(({ lab }) => lab);
    const toggle = (id: string) =>
      collection.decide({
        uncounted: uncounted.includes(id)
          ? uncounted.filter((own) => own !== id)
          : [...uncounted, id],
      });
    return html`<div class="stack tight">
      <p>${t("gradebook.rule")}</p>
      ${tick(t("gradebook.countLate"), countsLate, () => collection.decide({ countsLate: !countsLate }))}
      <fieldset class="row" ?hidden=${labs.length < 2 && uncounted.length === 0}>
        <legend class="soft">${t("gradebook.labs")}</legend>
        ${labs.map(({ id, title }) => tick(title, !uncounted.includes(id), () => toggle(id)))}
      </fieldset>
    </div>`;
  }

  #exports() {
    const { told, book } = this;
    return html`<div class="row exports">
        <label class="field grow">
          <span>${t("gradebook.column")}</span>
          <input
            list="assignments"
            dir="auto"
            placeholder="Memory Lab"
            @input=${(event: Event) => (this.#column = valueOf(event))}
          />
        </label>
        <datalist id="assignments">
          ${book.roster?.assignments.map(({ heading }) => html`<option value=${heading}></option>`)}
        </datalist>
        <button ?disabled=${this.busy} @click=${() => this.#download("canvas")}>
          ${t("gradebook.canvas")}
        </button>
        <button ?disabled=${this.busy} @click=${() => this.#download("moodle")}>
          ${t("gradebook.moodle")}
        </button>
      </div>
      <div class="told" aria-live="polite">
        ${told ? html`<p class=${told.tone}>${told.text}</p>` : nothing}
      </div>`;
  }

  #students() {
    const { book } = this;
    const isSought = searchFor(this.sought);
    const rows = book.rows.filter(
      (row) => (!this.onlyDoubtful || needsLook(row)) && isSought(labelOf(row.student)),
    );
    const counts = { count: book.rows.length, doubtful: book.rows.filter(needsLook).length };
    return html`<div class="row">
        <h3 class="grow">${t("gradebook.count", counts)}</h3>
        ${tick(t("gradebook.onlyDoubtful"), this.onlyDoubtful, () => (this.onlyDoubtful = !this.onlyDoubtful))}
        <input
          dir="auto"
          aria-label=${t("gradebook.find")}
          placeholder=${t("gradebook.find")}
          @input=${(event: Event) => (this.sought = valueOf(event))}
        />
      </div>
      ${studentTable(book, rows, this.#sorter, this.open)}
      <p class="soft" aria-live="polite">${rows.length === 0 ? t("gradebook.noMatch") : ""}</p>`;
  }

  async #download(lms: Lms): Promise<void> {
    try {
      const { lmsFileOf, rosterAdvice } = await import("../../../lib/lesson/gradebook/lms-csv.js");
      const { csv, count, leftOut, advice } = lmsFileOf(lms, this.book, this.#column);
      const file = `grades-${lms}.csv`;
      downloadFile(file, csv, "text/csv");
      const names = leftOut.map(({ student }) => student.name).join("; ");
      const waiting = this.book.unmatched.filter(({ chosen }) => !chosen).length;
      const gaps = [
        ...(names ? [t("gradebook.leftOut", { names }), rosterAdvice[lms]] : []),
        ...(waiting > 0 ? [t("gradebook.stillUnmatched", { count: waiting })] : []),
      ];
      const text = [t("gradebook.offered", { file, count }), advice, ...gaps].join(" ");
      this.told = { text, tone: gaps.length > 0 ? "warn" : "good" };
    } catch (error) {
      this.told = { text: sentenceOf(error), tone: "bad" };
    }
  }
}
