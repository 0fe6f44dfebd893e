import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { Model, PromptPart, Trace } from "../../../wasm/api/types.js";
import { nameOf } from "../../panels/prompt/parts.js";
import type { LabController } from "../../controller/controller.js";
import { element, styled } from "../../kit/element.js";
import { LabElement } from "../../controller/lab-element.js";
import strings from "../../kit/strings/diagnosis.js";
import parts from "../../kit/styles/parts.css?inline";

/** Sends the shown prompt again, without the parts that the student strikes out. */
@element("memory-lab-strike")
export class Ablation extends LabElement {
  static override styles = [
    styled(parts),
    css`
      label {
        display: flex;
        gap: 10px;
        align-items: center;
        cursor: pointer;
      }
      input {
        flex: none;
        width: 24px;
        height: 24px;
        margin: 0;
      }
      :checked + * .own {
        text-decoration: line-through;
      }
      .replies {
        position: sticky;
        bottom: -16px;
      }
    `,
  ];

  @state() private struck: number[] = [];
  @state() private again?: Trace;
  @state() private liveReply?: string;
  #asking?: AbortController;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#asking?.abort();
  }

  override render() {
    const { model, view } = this.lab;
    const t = this.lab.translator(strings);
    const { trace } = view.shown;
    const reply = (title: string, text: string) =>
      html`<p class="label">${title}</p>
        <p class="own" dir="auto">${text}</p>`;
    const askLive = (live: Model, again: Trace) =>
      this.liveReply === undefined
        ? html`<button @click=${() => this.#askLive(live, again)}>
            ${t("strike.askLive", { model: live.name })}
          </button>`
        : reply(t("strike.live", { model: live.name }), this.liveReply);
    return html`<div class="stack">
      <p>${t("strike.about")}</p>
      <div class="stack tight" role="group" aria-label=${t("strike.pieces")}>
        ${trace.parts.map((part, place) => this.#piece(part, place))}
      </div>
      <div class="replies card stack tight" role="status">
        ${reply(t("strike.before"), trace.reply)}
        ${this.again ? reply(t("strike.after"), this.again.reply) : nothing}
        ${this.again && model ? askLive(model, this.again) : nothing}
      </div>
    </div>`;
  }

  #piece(part: PromptPart, place: number) {
    const text = html`<span class="grow">
      <span class="about">${nameOf(this.lab, part)}</span>
      <span class="own" dir="auto">${part.text}</span>
    </span>`;
    if (part.kind === "message") return html`<div class="part message">${text}</div>`;
    return html`<label class="part ${part.kind}">
      <input type="checkbox" @change=${() => this.#toggle(place)} />${text}
    </label>`;
  }

  #toggle(place: number): void {
    const { agent, view, messages } = this.lab;
    const others = this.struck.filter((other) => other !== place);
    this.struck = others.length < this.struck.length ? others : [...others, place];
    this.#asking?.abort();
    this.liveReply = undefined;
    try {
      this.again = agent.experiments.askWithout(view.reply ?? 0, this.struck);
    } catch (error) {
      messages.fail(error);
    }
  }

  async #askLive(model: Model, { request }: Trace): Promise<void> {
    const { signal } = (this.#asking = new AbortController());
    this.liveReply = "…";
    try {
      const { text } = await model.complete(request, { signal });
      if (!signal.aborted) this.liveReply = text;
    } catch (error) {
      if (signal.aborted) return;
      this.liveReply = undefined;
      this.lab.messages.fail(error);
    }
  }
}

export const wide = false;
export default (lab: LabController) => html`<memory-lab-strike .lab=${lab}></memory-lab-strike>`;
