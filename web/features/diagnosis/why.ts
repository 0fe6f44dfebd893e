import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { isQuestion } from "../../../lib/lesson/question-mark.js";
import type { Change, Diagnosis, Finding } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import { onEnter, valueOf } from "../../kit/fields.js";
import { element } from "../../kit/element.js";
import { LabElement } from "../../controller/lab-element.js";
import strings from "../../kit/strings/diagnosis.js";
import { userStatements } from "./user-statements.js";

const longestChoice = 90;

function lastQuestion({ agent: { shortTerm } }: LabController): string | undefined {
  const newest = shortTerm.turns(Math.max(0, shortTerm.length - 2));
  return newest.find(({ role, content }) => role === "user" && isQuestion(content))?.content;
}

/** Chooses the statement and the question with which the dialog opens. */
export function firstGuess(lab: LabController, choices = userStatements(lab.agent)) {
  const question = lastQuestion(lab);
  const store = new lab.core.LongTermMemory();
  for (const choice of choices) store.remember(choice);
  const closest = question ? store.recall(question)[0]?.text : undefined;
  store.dispose();
  const said = choices.find((choice) => choice === closest) ?? choices[0] ?? "";
  return { said, question: question ?? questionAbout(lab, said) ?? "" };
}

function questionAbout({ core }: LabController, content: string): string | undefined {
  return core.trials.questionsAbout([{ role: "user", content }])[0]?.question;
}

export async function applyAndAsk(lab: LabController, change: Change): Promise<void> {
  const applied = lab.act((agent) => {
    agent.experiments.apply(change);
    agent.note("did", "why");
  });
  if (!applied) return;
  lab.messages.close();
  await lab.conversation.send(change.question);
}

@element("memory-lab-why")
export class Why extends LabElement {
  @state() private said = "";
  @state() private question = "";
  @state() private diagnosis?: Diagnosis;
  #choices: string[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.#choices = userStatements(this.lab.agent);
    Object.assign(this, firstGuess(this.lab, this.#choices));
    if (this.said && this.question) this.#explain();
  }

  override render() {
    const t = this.lab.translator(strings);
    if (this.#choices.length === 0) return html`<p>${t("why.nothingSaid")}</p>`;
    const type = (event: Event) => {
      this.question = valueOf(event);
      this.diagnosis = undefined;
    };
    return html`<div class="stack">
      <label class="field">
        <span>${t("why.said")}</span>
        <select dir="auto" @change=${(event: Event) => this.#pick(Number(valueOf(event)))}>
          ${this.#choices.map(
            (text, place) =>
              html`<option value=${place} ?selected=${text === this.said}>
                ${[...text].slice(0, longestChoice).join("")}
              </option>`,
          )}
        </select>
      </label>
      <label class="field">
        <span>${t("why.question")}</span>
        <input
          dir="auto"
          .value=${this.question}
          @input=${type}
          @keydown=${onEnter(() => this.#explain())}
        />
      </label>
      <div><button @click=${() => this.#explain()}>${t("why.explain")}</button></div>
      <div class="stack" role="status">${this.diagnosis && this.#findings(this.diagnosis)}</div>
    </div>`;
  }

  #pick(place: number): void {
    this.said = this.#choices[place] ?? "";
    this.question = questionAbout(this.lab, this.said) ?? this.question;
    this.diagnosis = undefined;
    if (this.question.trim()) this.#explain();
  }

  #explain(): void {
    try {
      this.diagnosis = this.lab.agent.experiments.whyForgotten(this.said, this.question);
    } catch (error) {
      this.lab.messages.fail(error);
    }
  }

  #findings({ findings, turn = 0 }: Diagnosis) {
    if (findings.length > 0) return findings.map((finding) => this.#finding(finding, turn));
    const { reply } = this.lab.agent.preview(this.question);
    return html`<p class="good own">${this.lab.translator(strings)("why.present", { reply })}</p>`;
  }

  #finding({ cause, atTurn = 0, rank = 0, change }: Finding, turn: number) {
    const t = this.lab.translator(strings);
    const title = t(cause === "fell-out" || cause === "summary-lost" ? "why.window" : "why.store");
    const apply = (chosen: Change) =>
      html`<div>
        <button class="primary" @click=${() => applyAndAsk(this.lab, chosen)}>
          ${t("why.apply")}
        </button>
      </div>`;
    return html`<div class="card stack tight" role="group" aria-label=${title}>
      <h3 class="label">${title}</h3>
      <p>${t(`why.${cause}`, { turn: turn + 1, at: atTurn + 1, rank })}</p>
      <p class="own">${change ? this.#inWords(change) : t("why.noChange")}</p>
      ${change ? apply(change) : nothing}
    </div>`;
  }

  #inWords({ settings: { plan = {}, ...settings }, remember, question }: Change): string {
    const t = this.lab.translator(strings);
    const now: Record<string, unknown> = { ...this.lab.agent.settings.plan };
    const shares = Object.entries(plan).filter(([name, value]) => value !== now[name]);
    const changes = [...Object.entries(settings), ...shares].map(([name, value]) => {
      const key = `why.name.${name}`;
      return t("why.set", {
        name: key in strings ? t(key as keyof typeof strings) : name,
        value: JSON.stringify(value),
      });
    });
    if (remember) changes.unshift(t("why.remember", { text: remember }));
    if (question !== this.question) changes.push(t("why.reword", { question }));
    return t("why.change", { changes: changes.join("; ") });
  }
}

export const wide = false;
export default (lab: LabController) => html`<memory-lab-why .lab=${lab}></memory-lab-why>`;
