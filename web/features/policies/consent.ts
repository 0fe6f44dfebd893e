import { html, nothing } from "lit";
import { noted } from "../../../lib/lesson/goals.js";
import type { Held, Trace } from "../../../wasm/api/types.js";
import { element } from "../../kit/element.js";
import { LabElement } from "../../controller/lab-element.js";
import strings from "../../kit/strings/policies.js";

/** Asks about what the exchange on show held back. The answer is noted without the text. */
@element("memory-lab-consent")
export class Consent extends LabElement {
  override render() {
    const { agent, view } = this.lab;
    const { trace, kind } = view.shown;
    const { held = [], turns } = trace.written;
    const offset = kind === "sent" ? agent.journal.offsetBefore(turns[0]!) : undefined;
    const key = String(offset);
    const waiting =
      offset !== undefined && held.length > 0 && !noted(agent, "consent").includes(key);
    return html`<div aria-live="polite">
      ${waiting ? this.#question(trace, held, key) : nothing}
    </div>`;
  }

  #question(trace: Trace, held: Held[], key: string) {
    const t = this.lab.translator(strings);
    const { text, looksLike } = held[0]!;
    return html`<div class="warn row" role="group" aria-label=${t("consent.title")}>
      <p class="grow">
        ${t("consent.ask", { what: t(`consent.${looksLike}`) })}
        <bdi>${text.length > 120 ? `${[...text].slice(0, 120).join("")}…` : text}</bdi>
        ${held.length > 1 ? t("consent.more", { count: held.length - 1 }) : nothing}
      </p>
      <button @click=${() => this.#answer(trace, true, key)}>${t("consent.yes")}</button>
      <button @click=${() => this.#answer(trace, false, key)}>${t("consent.no")}</button>
    </div>`;
  }

  #answer({ written }: Trace, allowed: boolean, key: string): void {
    const answered = this.lab.act((agent) => {
      if (allowed) agent.rememberHeld(written.turns[1]!);
      agent.note("consent", key);
    });
    const t = this.lab.translator(strings);
    if (answered) this.lab.messages.announce(t(allowed ? "consent.stored" : "consent.dropped"));
  }
}
