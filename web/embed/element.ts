import { css, html, LitElement, nothing } from "lit";
import { state } from "lit/decorators.js";
import lesson from "virtual:lab/memory";
import { lessonText } from "../guide/reference.js";
import "../shell/app.js";
import { LabController } from "../shell/controller.js";
import { loadEngine } from "../shell/engine.js";
import { element } from "../shell/lab-element.js";
import { sentenceOf } from "../shell/messages.js";
import { translator } from "../shell/translate.js";
import { SavedWork } from "../storage/saved-work.js";
import strings from "../strings/shell.js";

const t = translator(strings, lesson.strings);
const patienceMs = 4000;

/** `<memory-lab>`: starts the engine and the lab, or says why it could not. */
@element("memory-lab")
export class MemoryLab extends LitElement {
  static override styles = css`
    :host {
      display: block;
      height: 640px;
    }
    .waiting {
      max-width: 560px;
      margin: auto;
      padding: 48px 16px;
      font:
        15px/1.5 system-ui,
        sans-serif;
    }
  `;

  @state() private lab?: LabController;
  @state() private failure?: string;
  @state() private slow = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#start().catch((error: unknown) => (this.failure = sentenceOf(error)));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.lab?.close();
    this.lab = undefined;
  }

  async #start(): Promise<void> {
    const timer = setTimeout(() => (this.slow = true), patienceMs);
    const engine = await loadEngine(t).finally(() => clearTimeout(timer));
    const saved = new SavedWork({ labId: lesson.id });
    const lab = new LabController({ ...engine, lesson, saved, options: {} });
    await lab.start();
    this.lab = lab;
    await this.updateComplete;
    await this.renderRoot.querySelector<LitElement>("memory-lab-app")?.updateComplete;
    performance.mark("memory-lab:ready");
  }

  override render() {
    if (this.lab) return html`<memory-lab-app .lab=${this.lab}></memory-lab-app>`;
    if (this.failure === undefined) {
      return html`<p class="waiting" role="status">
        ${t(this.slow ? "shell.wasmSlow" : "shell.loading")}
      </p>`;
    }
    const help = lesson.help.engine;
    return html`<div class="waiting" role="alert">
      <h1>${t("shell.cannotStart")}</h1>
      <p>${this.failure}</p>
      ${help ? lessonText(help.html) : nothing}
    </div>`;
  }
}
