import { html, nothing } from "lit";
import { property, query } from "lit/decorators.js";
import { element, styled } from "../../kit/element.js";
import { reveal } from "../../kit/reveal.js";
import { LabElement } from "../../controller/lab-element.js";
import strings from "../../kit/strings/cell.js";
import styles from "./code-cell.css?inline";
import { Editor } from "./editor.js";
import { limits, type CellError, type CellResult } from "../../controller/sandbox/protocol.js";

/** An editable cell of JavaScript, with what it printed. */
@element("memory-lab-cell")
export class CodeCell extends LabElement {
  static override styles = styled(styles);

  /** The lesson's code, shown until the student has a draft. */
  @property() code = "";
  @query("#editor") private place!: HTMLElement;
  @query(".bar") private bar!: HTMLElement;
  @query(".result") private result!: HTMLElement;
  #editor?: Editor;
  #marked?: CellResult;

  get #shown(): string {
    return this.lab.cell.code ?? this.code;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#editor?.destroy();
    this.#editor = undefined;
  }

  protected override updated(): void {
    if (!this.isConnected) return;
    const { cell } = this.lab;
    this.#editor ??= new Editor({
      parent: this.place,
      root: this.renderRoot as ShadowRoot,
      code: this.#shown,
      label: this.lab.translator(strings)("cell.label"),
      onEdit: (code) => cell.draft(code),
      onRun: () => void cell.run(this.#shown),
    });
    this.#editor.code = this.#shown;
    if (cell.result === this.#marked) return;
    this.#marked = cell.result;
    this.#editor.markFaultyLine(cell.result?.error?.line);
    if (cell.result) requestAnimationFrame(() => this.#revealResult());
  }

  #revealResult(): void {
    reveal(this.bar);
    reveal(this.result);
  }

  override render() {
    const { cell } = this.lab;
    const t = this.lab.translator(strings);
    const press = () => (cell.running ? cell.stop() : cell.run(this.#shown));
    return html`<div class="cell">
      <div id="editor" dir="ltr"></div>
      <div class="bar row">
        <button class="primary" @click=${press}>
          ${t(cell.running ? "cell.stop" : "cell.run")}
        </button>
        <span class="shortcut soft grow">${t("cell.shortcut")}</span>
        ${
          this.#shown.trim() === this.code
            ? nothing
            : html`<button class="quiet" @click=${this.#restore}>${t("cell.restore")}</button>`
        }
      </div>
      <div class="result stack tight" role="status" aria-label=${t("cell.output")}>
        ${cell.running ? html`<p class="soft">${t("cell.running")}</p>` : this.#outcome()}
      </div>
    </div>`;
  }

  #outcome() {
    const { result } = this.lab.cell;
    if (!result) return nothing;
    const { output, error } = result;
    const silent = html`<p class="soft">${this.lab.translator(strings)("cell.silent")}</p>`;
    return [
      output.length > 0 ? html`<pre tabindex="0" dir="auto">${output.join("\n")}</pre>` : nothing,
      error ? html`<p class="bad own">${this.#sentence(error)}</p>` : nothing,
      output.length === 0 && !error ? silent : nothing,
    ];
  }

  #sentence({ message, line, stop, directive = "" }: CellError): string {
    const t = this.lab.translator(strings);
    const stops = {
      asked: t("cell.stopped"),
      full: t("cell.full"),
      time: t("cell.time", { seconds: limits.seconds }),
      output: t("cell.flood"),
      unfinished: t("cell.unfinished"),
      policy: t("cell.policy", { directive }),
    };
    const text = stop ? stops[stop] : message;
    return line ? t("cell.atLine", { line, message: text }) : text;
  }

  #restore(): void {
    void this.lab.cell.restore(this.code, this.lab.translator(strings)("cell.restored"));
    this.#editor?.focus();
  }
}
