import { html, nothing } from "lit";
import { answer, type ConsentQuestion, openQuestion } from "../../controller/consent-questions.js";
import { LabElement } from "../../controller/lab-element.js";
import { element } from "../../kit/element.js";
import strings from "../../kit/strings/policies.js";

/** Asks about what an exchange held back, until the student answers. */
@element("memory-lab-consent")
export class Consent extends LabElement {
  override render() {
    const question = openQuestion(this.lab.agent);
    return html`<div aria-live="polite">${question ? this.#question(question) : nothing}</div>`;
  }

  #question(question: ConsentQuestion) {
    const t = this.lab.translator(strings);
    const { held = [] } = question.written;
    const { text, looksLike } = held[0]!;
    const reply = (allowed: boolean) => () => this.#answer(question, allowed);
    return html`<div class="warn row" role="group" aria-label=${t("consent.title")}>
      <p class="grow">
        ${t("consent.ask", { what: t(`consent.${looksLike}`) })}
        <bdi>${text.length > 120 ? `${[...text].slice(0, 120).join("")}…` : text}</bdi>
        ${held.length > 1 ? t("consent.more", { count: held.length - 1 }) : nothing}
      </p>
      <button @click=${reply(true)}>${t("consent.yes")}</button>
      <button @click=${reply(false)}>${t("consent.no")}</button>
    </div>`;
  }

  #answer(question: ConsentQuestion, allowed: boolean): void {
    const { lab } = this;
    if (lab.act((agent) => answer(agent, question, allowed)))
      lab.messages.announce(
        lab.translator(strings)(allowed ? "consent.stored" : "consent.dropped"),
      );
  }
}
