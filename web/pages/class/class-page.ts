import { html, LitElement, nothing } from "lit";
import { query, queryAll, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { inCourseOrder } from "../../../lib/lesson/gradebook/gradebook.js";
import type { Given } from "../../../lib/lesson/hand-in/gather.js";
import type { Report, Row } from "../../../lib/lesson/hand-in/table.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import { findLab, packedLab } from "../../hosting/embed/labs.js";
import { loadEngine } from "../../app/engine.js";
import { progressRow } from "../../jobs/progress-row.js";
import { isCancelled } from "../../kit/messages.js";
import { Pager } from "../../kit/pager.js";
import { downloadFile } from "../../kit/download.js";
import { element, styled } from "../../kit/element.js";
import { actOnce } from "../../kit/single-click.js";
import { SystemTheme } from "../../kit/system-theme.js";
import theme from "../../kit/styles/theme.css?inline";
import styles from "./class-page.css?inline";
import { Collection } from "./collection.js";
import "./gradebook-view.js";
import {
  droppedFiles,
  inputFromBlob,
  inputFromFile,
  isRoster,
  pickedFiles,
  picker,
} from "./input-files.js";
import "./lab-report.js";
import type { LabReport } from "./lab-report.js";
import { rosterRow } from "./roster-row.js";
import { isGraded } from "./row-table.js";
import { t } from "./translate.js";

/** The class page: takes in hand-ins, and shows the report on them. */
@element("memory-lab-class")
export class ClassPage extends LitElement {
  static override styles = styled(theme, styles);

  @state() private collection?: Collection;
  @state() private failure?: string;
  @state() private dragging = false;
  @query("textarea") private pasteBox!: HTMLTextAreaElement;
  @query("h1") private heading!: HTMLElement;
  @queryAll("memory-lab-report") private reports!: NodeListOf<LabReport>;
  readonly #systemTheme = new SystemTheme(this);
  readonly #setAside = new Pager(() => this.requestUpdate());
  #pastes = 0;

  protected override firstUpdated(): void {
    actOnce(this);
    // Nothing is saved, so the browser asks before a reload discards the class.
    addEventListener("beforeunload", (event) => this.collection?.report && event.preventDefault());
    void this.#attempt(async () => {
      const { core, wasm } = await loadEngine(t);
      const collection = new Collection(core, wasm, () => this.requestUpdate());
      const named = new URLSearchParams(location.search).get("lab") ?? undefined;
      try {
        if (named || packedLab()) collection.ownLab = (await findLab(named, core)).lesson;
      } finally {
        this.collection = collection;
      }
    });
  }

  async #attempt(work: () => Promise<unknown>): Promise<void> {
    this.failure = undefined;
    await work().catch((error: unknown) => {
      if (!isCancelled(error)) this.failure = sentenceOf(error);
    });
  }

  override render() {
    const { collection } = this;
    return html`<div
      class="lab"
      data-theme=${this.#systemTheme.name}
      @dragover=${this.#onDrag}
      @dragleave=${() => (this.dragging = false)}
      @drop=${this.#onDrop}
    >
      <main class="stack">
        <header class="stack tight">
          <p class="label">Memory Lab</p>
          <h1 tabindex="-1">${t("class.title")}</h1>
          <p>${t("class.intro")}</p>
          <p><strong>${t("class.identity")}</strong></p>
        </header>
        ${collection ? this.#intake(collection) : nothing}
        ${this.failure ? html`<p class="bad own" role="alert">${this.failure}</p>` : nothing}
        ${collection ? this.#results(collection) : nothing}
      </main>
    </div>`;
  }

  #intake(collection: Collection) {
    const add = (event: Event) =>
      this.#attempt(() => this.#take(pickedFiles(event).map(inputFromFile)));
    const useLesson = (event: Event) => {
      const files = pickedFiles(event);
      void this.#attempt(async () => {
        const { readPickedLab } = await import("../../hosting/embed/picked-lab.js");
        await collection.useLab(await readPickedLab(files, { core: collection.core }));
      });
    };
    const { ownLab } = collection;
    return html`<section
      class="intake stack tight ${this.dragging ? "dragging" : ""}"
      aria-label=${t("class.add")}
    >
      <div class="row">
        <p class="grow">${t("class.drop")}</p>
        ${picker(t("class.files"), add)} ${picker(t("class.folder"), add, { folder: true })}
      </div>
      ${rosterRow(collection, (work) => void this.#attempt(work))}
      <details>
        <summary>${t("class.paste")}</summary>
        <label class="field"
          ><span>${t("class.pasteBox")}</span><textarea rows="4"></textarea>
        </label>
        <button @click=${() => this.#addText(collection)}>${t("class.pasteAdd")}</button>
      </details>
      <details>
        <summary>${t("class.lesson")}</summary>
        <p class="soft">${t("class.lessonHelp")}</p>
        ${picker(t("class.lessonFolder"), useLesson, { folder: true })}
      </details>
      ${ownLab ? html`<p class="soft" role="note">${t("class.lessonInUse", { title: ownLab.title })}</p>` : nothing}
    </section>`;
  }

  #results(collection: Collection) {
    const { task, isBusy, report, gradebook, undoClear } = collection;
    const download = () =>
      this.#attempt(async () => {
        const { csvOf } = await import("../../../lib/lesson/hand-in/csv.js");
        downloadFile("class.csv", csvOf(report?.tables ?? []), "text/csv");
      });
    const clear = () => {
      collection.clear();
      this.heading.focus();
    };
    const undo = () => {
      undoClear?.();
      this.heading.focus();
    };
    // How many files a zip holds is not known until it has been opened.
    const count = task?.progress?.done ? t("class.progressCount", task.progress) : undefined;
    const summary = report ? summaryOf(report) : undoClear && t("class.cleared");
    // The progress bar is below the buttons, so that none of them moves to where Cancel was.
    return html`<div class="row">
        <p class="grow total" role="status">${isBusy ? t("class.progress") : summary}</p>
        ${report?.tables.length ? html`<button class="primary" ?disabled=${isBusy} @click=${download}>${t("class.csv")}</button>` : nothing}
        ${report ? html`<button ?disabled=${isBusy} @click=${clear}>${t("class.clear")}</button>` : nothing}
        ${undoClear ? html`<button ?disabled=${isBusy} @click=${undo}>${t("class.undoClear")}</button>` : nothing}
      </div>
      ${task ? progressRow(task, t("task.cancel"), count) : nothing}
      ${report?.setAside.length ? setAsideList(report, this.#setAside) : nothing}
      ${
        gradebook
          ? html`<memory-lab-gradebook
              .collection=${collection}
              .busy=${isBusy}
              .book=${gradebook}
              .open=${this.#open}
            ></memory-lab-gradebook>`
          : nothing
      }
      ${repeat(
        inCourseOrder(report?.tables ?? []),
        ({ lab }) => lab.id,
        (table) =>
          html`<memory-lab-report .collection=${collection} .table=${table}></memory-lab-report>`,
      )}`;
  }

  readonly #open = (row: Row) =>
    [...this.reports].find(({ table }) => table.rows.includes(row))?.open(row);

  /** The hand-ins come first, so that a roster which cannot be read loses none of them. */
  async #take(files: Given[]): Promise<void> {
    const rosters: Given[] = [];
    for (const file of files) if (await isRoster(file)) rosters.push(file);
    await this.collection?.add(files.filter((file) => !rosters.includes(file)));
    if (rosters.length > 1) throw new Error(t("gradebook.oneRoster"));
    if (rosters[0]) await this.collection?.useRoster(rosters[0]);
  }

  #addText(collection: Collection): void {
    const { value } = this.pasteBox;
    if (value.trim() === "") return this.pasteBox.focus();
    this.pasteBox.value = "";
    const name = t("class.pasted", { number: ++this.#pastes });
    void this.#attempt(() => collection.add([inputFromBlob(name, new Blob([value]))]));
  }

  #onDrag(event: DragEvent): void {
    this.dragging = event.dataTransfer?.types.includes("Files") ?? false;
    if (this.dragging) event.preventDefault();
  }

  #onDrop(event: DragEvent): void {
    const { dataTransfer } = event;
    this.dragging = false;
    if (event.defaultPrevented || !dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    void this.#attempt(async () => this.#take(await droppedFiles(dataTransfer)));
  }
}

function summaryOf({ tables, setAside }: Report): string {
  const rows = tables.flatMap((table) => table.rows);
  const noted = rows.filter(({ notes }) => notes.length > 0).length;
  const practised = rows.filter((row) => !isGraded(row)).length;
  return [
    t("class.checked", { count: rows.length }),
    ...(practised > 0 && practised < rows.length
      ? [t("class.practised", { count: practised })]
      : []),
    ...(noted > 0 ? [t("class.noted", { count: noted })] : []),
    ...(setAside.length > 0 ? [t("class.asideCount", { count: setAside.length })] : []),
  ].join(" ");
}

function setAsideList({ setAside }: Report, pager: Pager) {
  const { shown, controls } = pager.take(setAside, t);
  return html`<section class="warn aside" aria-labelledby="aside" tabindex="0">
    <h2 id="aside">${t("class.aside")}</h2>
    <ul class="plain">
      ${shown.map(({ file, cause }) => html`<li><bdi>${file}</bdi>: ${cause}</li>`)}
    </ul>
    ${controls}
  </section>`;
}
