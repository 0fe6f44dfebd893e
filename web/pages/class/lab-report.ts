import { html, LitElement, nothing } from "lit";
import { property, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { searchFor } from "../../../lib/lesson/hand-in/names.js";
import { type ClassTable, namesOf, type Row } from "../../../lib/lesson/hand-in/table.js";
import { isScored } from "../../../lib/lesson/score.js";
import "../../features/hand-in/work-view.js";
import { valueOf } from "../../kit/fields.js";
import { element, styled } from "../../kit/element.js";
import testStyles from "../../panels/cell/test-results.css?inline";
import type { Collection } from "./collection.js";
import styles from "./lab-report.css?inline";
import { noteList } from "./note-list.js";
import { Retest } from "./retest.js";
import { classRetest, handInRetest } from "./retest-view.js";
import { rowTable } from "./row-table.js";
import { Sorter } from "./sorter.js";
import tableStyles from "./tables.css?inline";
import { stuckChart } from "./stuck-chart.js";
import { t } from "./translate.js";

/** The report on one lab: where the class got stuck, every hand-in, and one of them in full. */
@element("memory-lab-report")
export class LabReport extends LitElement {
  static override styles = styled(tableStyles, styles, testStyles);

  @property({ attribute: false }) collection!: Collection;
  @property({ attribute: false }) table!: ClassTable;
  @state() private sought = "";
  @state() private onlyNoted = false;
  @state() private opened?: Row;
  @query("dialog") private dialog!: HTMLDialogElement;

  readonly #sorter = new Sorter(() => this.requestUpdate());
  #retest!: Retest;

  override connectedCallback(): void {
    super.connectedCallback();
    const { core, wasm } = this.collection;
    this.#retest = new Retest(core, wasm, () => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#retest.stop();
  }

  override render() {
    const { lab, rows } = this.table;
    const hasTests = lab.steps.some(({ tests }) => tests);
    return html`<section class="stack" aria-labelledby="lab">
      <h2 id="lab">${lab.title}</h2>
      ${this.#counting()} ${stuckChart(this.table)} ${this.#rows()}
      ${hasTests ? classRetest(this.#retest, rows, (row) => void this.open(row)) : nothing}
      <dialog aria-labelledby="names">${this.opened ? this.#work(this.opened) : nothing}</dialog>
    </section>`;
  }

  #counting() {
    const { lab, columns } = this.table;
    const ids = columns.map(({ step }) => step.id);
    const toggle = (id: string) =>
      this.collection.count(lab, ids.includes(id) ? ids.filter((own) => own !== id) : [...ids, id]);
    return html`<fieldset class="row">
      <legend>${t("class.counting")} <span class="soft">${t("class.countingHelp")}</span></legend>
      ${lab.steps.map((step, index) =>
        isScored(step)
          ? html`<label class="tick">
              <input
                type="checkbox"
                .checked=${live(ids.includes(step.id))}
                @change=${() => toggle(step.id)}
              />
              ${index + 1} ${step.title}
            </label>`
          : nothing,
      )}
    </fieldset>`;
  }

  #rows() {
    const isSought = searchFor(this.sought);
    const rows = this.table.rows.filter(
      (row) => (!this.onlyNoted || row.notes.length > 0) && isSought(`${namesOf(row)} ${row.file}`),
    );
    return html`<div class="card stack">
      <div class="row">
        <h3 id="rows" class="grow">${t("class.rows")}</h3>
        <label class="tick">
          <input type="checkbox" @change=${() => (this.onlyNoted = !this.onlyNoted)} />
          ${t("class.onlyNoted")}
        </label>
        <input
          type="search"
          dir="auto"
          aria-label=${t("class.find")}
          placeholder=${t("class.find")}
          @input=${(event: Event) => (this.sought = valueOf(event))}
        />
      </div>
      ${rowTable(this.table, rows, this.#sorter, (row) => void this.open(row))}
      <p class="soft" aria-live="polite">${rows.length === 0 ? t("class.noMatch") : ""}</p>
    </div>`;
  }

  async open(row: Row): Promise<void> {
    this.opened = row;
    await this.updateComplete;
    this.dialog.showModal();
    this.dialog.scrollTop = 0;
  }

  #work(row: Row) {
    const { handIn, score, outOf, notes, file } = row;
    const { passed: claimed, total: claimedTotal } = handIn.score;
    return html`<div class="top row">
        <h2 id="names" class="grow" dir="auto">${namesOf(row)}</h2>
        <button @click=${() => this.dialog.close()}>${t("class.close")}</button>
      </div>
      <div class="body stack">
        <div>
          <p>
            <strong>${t("class.summary", { score, total: outOf, claimed, claimedTotal })}</strong>
          </p>
          <p class="soft">
            ${t("class.source", { file, time: new Date(handIn.time).toLocaleString() })}
          </p>
        </div>
        ${noteList(notes, "warn")} ${handInRetest(this.#retest, row)}
        <memory-lab-work-view
          marked
          .core=${this.collection.core}
          .checked=${row}
        ></memory-lab-work-view>
      </div>`;
  }
}
