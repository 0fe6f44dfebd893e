import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { isLong } from "../../../lib/lesson/journal-text.js";
import { embedForChat } from "../../../wasm/api/agent/embed-for-chat.js";

import type { LabController } from "../../controller/controller.js";
import { longMessage } from "../../controller/prompt-view.js";
import { withProgress } from "../../controller/with-progress.js";
import { diagnoseJob, firstGuessJob, questionJob } from "../../jobs/diagnosing.js";
import type { Task } from "../../jobs/task.js";
import { excerpt } from "../../kit/excerpt.js";
import { onEnter, valueOf } from "../../kit/fields.js";
import { element } from "../../kit/element.js";
import { LabElement } from "../../controller/lab-element.js";
import strings from "../../kit/strings/diagnosis.js";
import { findingOf } from "./finding.js";

const longestChoice = 90;

type Outcome = Awaited<ReturnType<typeof diagnoseJob.run>>;

@element("memory-lab-why")
export class Why extends LabElement {
  @property({ attribute: false }) asked?: string;
  @state() private said = "";
  @state() private question = "";
  @state() private outcome?: Outcome;
  @state() private choices?: string[];

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#explain(async (task) => {
      // If this is cancelled, the dialog has nothing to show.
      const { agent, messages } = this.lab;
      task.signal.addEventListener("abort", () => this.choices ?? messages.close());
      Object.assign(this, await task.run(firstGuessJob, agent, this.asked));
      return this.said && this.question;
    });
  }

  override render() {
    const t = this.lab.translator(strings);
    if (!this.choices) return nothing;
    if (this.choices.length === 0) return html`<p>${t("why.nothingSaid")}</p>`;
    const type = (event: Event) => {
      this.question = valueOf(event);
      this.outcome = undefined;
    };
    return html`<div class="stack">
      <label class="field">
        <span>${t("why.said")}</span>
        <select dir="auto" @change=${(event: Event) => this.#pick(Number(valueOf(event)))}>
          ${this.choices.map(
            (text, place) =>
              html`<option value=${place} ?selected=${text === this.said}>
                ${excerpt(text, longestChoice)}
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
      <div class="stack" role="status">${this.outcome && this.#findings(this.outcome)}</div>
    </div>`;
  }

  #pick(place: number): void {
    this.said = this.choices?.[place] ?? "";
    this.outcome = undefined;
    void this.#explain(async (task) => {
      this.question = (await task.run(questionJob, this.said)) ?? this.question;
      return this.question.trim();
    });
  }

  /** `choose` may first set the statement and the question. If it gives no text, there is nothing to ask. */
  async #explain(choose?: (task: Task) => Promise<string>): Promise<void> {
    const { lab } = this;
    const { agent } = lab;
    // A worker's copy of the agent has no embedder.
    const isSlow = (isLong(agent) || this.said.length > longMessage) && !agent.longTerm.embedder;
    await withProgress(lab, "task.diagnosing", isSlow, async (task) => {
      if (choose && !(await choose(task))) return;
      const { said, question } = this;
      // Recall by meaning needs the same vectors that a chat would make.
      await embedForChat(agent, question);
      const outcome = await task.run(diagnoseJob, agent, said, question);
      if (said === this.said && question === this.question) this.outcome = outcome;
    }).catch((error: unknown) => lab.messages.fail(error));
  }

  #findings({ diagnosis, reply, answerable }: Outcome) {
    const { lab, question } = this;
    const t = lab.translator(strings);
    const { findings, sentence } = diagnosis;
    if (findings.length === 0) {
      return reply === undefined
        ? this.#notUnderstood(answerable)
        : html`<p class="good own">${t("why.present", { reply })}</p>`;
    }
    const part = t("why.part", { text: excerpt(sentence, longestChoice) });
    return [
      sentence === this.said ? nothing : html`<p class="soft own">${part}</p>`,
      findings.map((finding) => findingOf(lab, finding, diagnosis, question)),
    ];
  }

  /** The words reach the mock, and it still cannot answer. So the fault is not in the memory. */
  #notUnderstood(question?: string) {
    const t = this.lab.translator(strings);
    return html`<p class="warn own">
      ${t("why.notUnderstood")} ${question ? t("why.tryQuestion", { question }) : t("why.tryWords")}
    </p>`;
  }
}

export const whyOf = (lab: LabController, asked?: string) =>
  html`<memory-lab-why .lab=${lab} .asked=${asked}></memory-lab-why>`;
