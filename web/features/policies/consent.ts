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
      <button @click=${() => this.#answer(trace, held, key)}>${t("consent.yes")}</button>
      <button @click=${() => this.#answer(trace, [], key)}>${t("consent.no")}</button>
    </div>`;
  }

  #answer({ written: { userId, agentId, turns } }: Trace, allowed: Held[], key: string): void {
    const origin = { userId, agentId, turn: turns[0], speaker: "user", source: "conversation" };
    const answered = this.lab.act((agent) => {
      for (const { text, kind } of allowed) agent.longTerm.remember(text, { ...origin, kind });
      agent.note("consent", key);
    });
    const t = this.lab.translator(strings);
    if (answered)
      this.lab.messages.announce(t(allowed.length > 0 ? "consent.stored" : "consent.dropped"));
  }
}
