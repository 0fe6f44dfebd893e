import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { cache } from "lit/directives/cache.js";
import { live } from "lit/directives/live.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import type { LabController } from "../../controller/controller.js";
import { onEnter, valueOf } from "../../kit/fields.js";
import { element } from "../../kit/element.js";
import { LabElement } from "../../controller/lab-element.js";
import { withProgress } from "../../controller/with-progress.js";
import type { Task } from "../../jobs/task.js";
import { isCancelled } from "../../kit/messages.js";
import strings from "../../kit/strings/compare.js";
import { pythonStatus, startButton } from "../../panels/cell/python-status.js";
import { type TrialResults, runTrials } from "./run-trials.js";
import "./results.js";
import { type Loaded, mostTurns, ownSources, type Source, sourcesIn } from "./sources.js";

/** Compares how well each approach remembers one conversation. */
@element("memory-lab-comparison")
export class Comparison extends LabElement {
  @state() private sources: Source[] = [];
  @state() private chosen = 0;
  @state() private tokenBudget = 0;
  @state() private trials?: TrialResults;
  @state() private error?: string;
  /** It is absent until the chosen source has loaded. */
  #conversation?: Loaded;
  #runs = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.sources = ownSources(this.lab);
    void this.#choose(0);
  }

  override render() {
    const t = this.lab.translator(strings);
    const { turns = [], questions = [], isCut, warnings = [] } = this.#conversation ?? {};
    const done = t(isCut ? "trial.doneCut" : "trial.done", {
      turns: turns.length,
      count: questions.length,
    });
    const results = html`<memory-lab-results
      .lab=${this.lab}
      .entries=${this.trials?.entries}
      @opened=${() => this.lab.act((agent) => agent.note("did", "compare"))}
    ></memory-lab-results>`;
    return html`<div class="stack">
      ${this.#fields()}
      <div class="stack tight" role="status">
        ${this.error ? html`<p class="bad">${this.error}</p>` : html`<p class="soft">${this.trials ? done : t("trial.working")}</p>`}
        ${isCut ? html`<p class="warn">${t("trial.cut", { count: mostTurns })}</p>` : nothing}
        ${warnings.map((warning) => html`<p class="warn">${warning}</p>`)}
        ${this.trials?.warning ? html`<p class="warn">${this.trials.warning}</p>` : nothing}
      </div>
      ${this.trials?.needsPython ? this.#pythonOffer() : nothing}
      ${cache(this.trials ? results : nothing)} ${this.#questionForm()}
    </div>`;
  }

  #pythonOffer() {
    const { lab } = this;
    return html`<div class="stack tight">
      <p>${lab.translator(strings)("trial.needsPython")}</p>
      ${pythonStatus(lab)} ${startButton(lab, () => this.#run())}
    </div>`;
  }

  #fields() {
    const t = this.lab.translator(strings);
    const setBudget = (event: Event) => {
      this.tokenBudget = Number(valueOf(event));
      return this.#run();
    };
    return html`<div class="row">
      <label class="field grow">
        <span>${t("trial.conversation")}</span>
        <select @change=${(event: Event) => this.#choose(Number(valueOf(event)))}>
          ${this.sources.map(
            ({ title }, place) =>
              html`<option value=${place} .selected=${live(place === this.chosen)}>
                ${title}
              </option>`,
          )}
        </select>
      </label>
      <label class="field grow">
        <span>${t("trial.budget")}</span>
        <input type="number" min="0" .value=${String(this.tokenBudget)} @change=${setBudget} />
      </label>
      <label class="field grow">
        <span>${t("trial.file")}</span>
        <input type="file" @change=${(event: Event) => this.#openFile(event)} />
      </label>
    </div>`;
  }

  #questionForm() {
    const t = this.lab.translator(strings);
    const add = () => this.#addQuestion();
    return html`<details>
      <summary>${t("trial.add")}</summary>
      <div class="stack tight">
        ${(["question", "answer"] as const).map(
          (name) =>
            html`<label class="field">
              <span>${t(`trial.${name}`)}</span>
              <input id=${name} dir="auto" @keydown=${onEnter(add)} />
            </label>`,
        )}
        <div><button @click=${add}>${t("trial.addButton")}</button></div>
      </div>
    </details>`;
  }

  #addQuestion(): void {
    const boxes = [...this.renderRoot.querySelectorAll<HTMLInputElement>("#question, #answer")];
    const [question, answer] = boxes.map((box) => box.value.trim());
    if (!question || !answer) {
      return this.lab.messages.fail(this.lab.translator(strings)("trial.addBoth"));
    }
    for (const box of boxes) box.value = "";
    void this.#run(({ questions }) => questions.push({ question, answer }));
  }

  async #openFile({ target }: Event): Promise<void> {
    const file = (target as HTMLInputElement).files?.[0];
    if (!file) return;
    try {
      const own = ownSources(this.lab);
      this.sources = [...own, ...(await sourcesIn(this.lab, file))];
      await this.#choose(own.length);
    } catch (error) {
      this.lab.messages.fail(error);
    }
  }

  #choose(place: number): Promise<void> {
    this.chosen = place;
    this.tokenBudget = this.sources[place]!.tokenBudget;
    this.#conversation = undefined;
    return this.#run();
  }

  /** Compares again, after any change to the conversation. If runs overlap, only the newest is shown. */
  async #run(change?: (conversation: Loaded) => unknown): Promise<void> {
    const { lab } = this;
    const run = ++this.#runs;
    const source = this.sources[this.chosen]!;
    const compare = async (task: Task) => {
      const conversation = (this.#conversation ??= await source.load(task));
      change?.(conversation);
      this.trials = await runTrials(lab, task, conversation, this.tokenBudget);
    };
    this.trials = this.error = undefined;
    try {
      await withProgress(lab, "task.comparing", source.isLong ?? false, compare);
    } catch (error) {
      if (run === this.#runs)
        this.error = isCancelled(error)
          ? lab.translator(strings)("trial.cancelled")
          : sentenceOf(error);
    }
  }
}

export const wide = true;
export default (lab: LabController) =>
  html`<memory-lab-comparison .lab=${lab}></memory-lab-comparison>`;
