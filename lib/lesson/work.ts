import type { Core, MemoryAgent } from "../../wasm/api/index.js";
import { shortfall } from "./goals.js";
import { countReset, type Help, helpIn, newGradedRecord } from "./graded.js";
import { Journals } from "./journals.js";
import { type Learner, learnerOf, textsGivenBy } from "./learner.js";
import type { Origin, PackedWork, StepRecord, WorkRecord } from "./record.js";
import { hasPoints, isPassed } from "./score.js";
import { journalsOf } from "./stamps.js";
import { type Preset, startAgent } from "./start.js";
import { isBasic } from "./tasks/is-basic.js";
import type { Goal, Lab, Step } from "./types.js";

export interface WorkOptions {
  /** Earlier work to carry on with. */
  packed?: PackedWork;
  /** The agents of those of its journals that have been replayed already, by their ids. */
  replayed?: Map<string, MemoryAgent>;
  preset?: Preset;
  /** Is called with a stored journal that does not replay. Its step then starts afresh. */
  onDamaged?: (journal: string, error: unknown) => void;
}

/** A step that takes over facts stores and tries each of them, so it takes only the newest. */
const mostCarried = 1000;

interface OpenStep {
  step: Step;
  progress: StepRecord;
  learner: Learner;
  shortfallOf: (goal: Goal, agent: MemoryAgent) => unknown;
}

/** One student's work on one lab: the open step, its agent, and which goals have been met. */
export class Work {
  readonly record: WorkRecord;
  readonly journals: Journals;
  readonly #core: Core;
  readonly #lab: Lab;
  readonly #options: WorkOptions;
  #open?: OpenStep;

  constructor(core: Core, lab: Lab, options: WorkOptions = {}) {
    this.#core = core;
    this.#lab = lab;
    this.#options = options;
    this.journals = new Journals(core, options.packed?.journals ?? {}, options.replayed);
    this.record = options.packed?.record ?? {
      lab: lab.id,
      labVersion: lab.version,
      changed: new Date().toISOString(),
      open: "",
      steps: {},
      journals: {},
      answers: [],
      ...(options.preset?.graded && { graded: newGradedRecord() }),
    };
  }

  get #current(): OpenStep {
    if (!this.#open) throw new Error("No step is open yet.");
    return this.#open;
  }

  get step(): Step {
    return this.#current.step;
  }

  get progress(): StepRecord {
    return this.#current.progress;
  }

  get learner(): Learner {
    return this.#current.learner;
  }

  get agent(): MemoryAgent {
    return this.journals.agent(this.progress.journal);
  }

  get help(): Help {
    return helpIn(this.record, this.step.id);
  }

  /** Whether this is graded work, and the open step has a prediction that is not locked yet. */
  get awaitsPrediction(): boolean {
    const { graded } = this.record;
    return Boolean(graded && this.step.predict && !graded.predictions[this.step.id]);
  }

  /** In graded work, an agent that came from a file or a link meets no goal: it may be practice. */
  get isBarred(): boolean {
    const { graded, journals } = this.record;
    return Boolean(graded) && journals[this.progress.journal]?.source !== undefined;
  }

  /** An untouched step starts again each time, so that it picks up the student's name and facts. */
  async open(step: Step): Promise<void> {
    // The first lab has only basic goals, so the other checks stay out of the first load.
    const shortfallOf = step.goals.every(isBasic)
      ? shortfall
      : (await import("./tasks/goals.js")).goalShortfall;
    const { steps } = this.#lab;
    const place = steps.findIndex(({ id }) => id === step.id);
    const earlier = steps.slice(0, place < 0 ? undefined : place);
    const learner = learnerOf(
      this.#core,
      earlier.flatMap(({ id }) => this.ownAgentOf(id) ?? []),
      [...(this.#options.preset?.facts ?? []), ...earlier.flatMap(textsGivenBy)],
    );

    let progress = this.agentOf(step.id) && this.record.steps[step.id];
    if (!progress) {
      const source = step.factsFrom ? this.ownAgentOf(step.factsFrom) : undefined;
      const facts =
        source?.longTerm
          .list()
          .slice(-mostCarried)
          .map((memory) => memory.text) ?? [];
      const agent = await startAgent(this.#core, step, { learner, facts }, this.#options.preset);
      const earned = this.record.steps[step.id] ?? { met: [], hints: 0, shown: false };
      progress = {
        ...earned,
        journal: this.journals.add(agent),
        startLength: agent.journal.length,
      };
    }
    if (hasPoints(step)) progress.pointsSince ??= 0;
    this.#open = { step, progress, learner, shortfallOf };
    this.record.open = step.id;
  }

  /** The agent of a step that the student has touched. */
  agentOf(stepId: string): MemoryAgent | undefined {
    const id = this.record.steps[stepId]?.journal;
    return id === undefined ? undefined : this.#replay(id);
  }

  /** The same, unless the step shows someone else's agent. Then it is the student's newest own. */
  ownAgentOf(stepId: string): MemoryAgent | undefined {
    const isOwn = (id = "") => this.record.journals[id]?.source === undefined;
    if (isOwn(this.record.steps[stepId]?.journal)) return this.agentOf(stepId);
    const own = journalsOf(this.record, stepId).filter(isOwn);
    return own
      .flatMap((id) => this.#replay(id) ?? [])
      .findLast(({ shortTerm, longTerm }) => shortTerm.length + longTerm.size > 0);
  }

  #replay(id: string): MemoryAgent | undefined {
    if (!this.record.journals[id]) return;
    try {
      return this.journals.agent(id);
    } catch (error) {
      this.#options.onDamaged?.(id, error);
      delete this.record.journals[id];
    }
  }

  /** Checks the open step after an action of the student, and records each goal that is now met. */
  check(): void {
    const { step, progress, agent } = this;
    const time = new Date().toISOString();
    const now = { journal: progress.journal, offset: agent.journal.length, time };
    // A tick is never removed. One whose journal is gone gets new evidence when its goal holds again.
    progress.met = step.goals.map((goal, index) => {
      const earlier = progress.met[index] ?? null;
      if (earlier && earlier.journal in this.record.journals) return earlier;
      return this.isBarred || this.#current.shortfallOf(goal, agent) ? earlier : { ...now };
    });
    const hasActed = progress.prediction !== undefined && now.offset !== progress.startLength;
    if (hasActed || isPassed(step, progress)) this.lockPrediction();
    this.record.steps[step.id] = progress;
    this.record.journals[progress.journal] ??= { step: step.id };
    this.record.changed = time;
  }

  /** Records a prediction for the open step. After a pass, even one that was reset, it is late. */
  predict(choice: number): void {
    const { step, progress } = this;
    if (this.record.graded && !this.awaitsPrediction) return;
    progress.prediction = choice;
    if (isPassed(step, progress) || progress.sawResult) progress.predictedLate = true;
  }

  /** Makes a graded prediction final. If none has been chosen, none can be chosen later. */
  lockPrediction(): void {
    const { graded } = this.record;
    if (!graded || !this.step.predict) return;
    graded.predictions[this.step.id] ??= { choice: this.progress.prediction, time: Date.now() };
  }

  takeHint(): void {
    this.progress.hints = this.help.hints + 1;
    if (this.record.graded) this.record.graded.hints[this.step.id] = this.progress.hints;
  }

  /**
   * Continues with another agent. The previous one stays among the step's journals, and passes its
   * source on unless `origin` gives one.
   */
  replaceAgent(agent: MemoryAgent, origin?: Origin): void {
    const { step, progress, record } = this;
    const { source } = (record.journals[progress.journal] ??= { step: step.id });
    progress.journal = this.journals.add(agent);
    record.journals[progress.journal] = { step: step.id, ...(source && { source }), ...origin };
  }

  /** Drops a journal of the open step, unless it is shown or is the evidence for a goal. */
  discard(id: string): void {
    const { journal, met } = this.progress;
    if (id === journal || met.some((evidence) => evidence?.journal === id)) return;
    delete this.record.journals[id];
    this.journals.release(id);
  }

  /**
   * Starts the open step's chats, code and ticks again. Its answers stay, and so does the record of
   * the help that was given.
   */
  async reset(): Promise<void> {
    const { step, record } = this;
    if (record.graded && step.id in record.steps) countReset(record.graded, step.id);
    for (const id of journalsOf(record, step.id)) delete record.journals[id];
    const { hints, shown, prediction, predictedLate, written } = this.progress;
    const sawResult = step.predict && (this.progress.sawResult || isPassed(step, this.progress));
    delete record.steps[step.id];
    await this.open(step);
    if (hasPoints(step)) this.progress.pointsSince = Date.now();
    else if (hints === 0 && !shown && prediction === undefined && !written && !sawResult) return;
    record.steps[step.id] = Object.assign(this.progress, {
      hints,
      shown,
      prediction,
      predictedLate,
      sawResult,
      written,
    });
    record.journals[this.progress.journal] = { step: step.id };
  }

  pack(): PackedWork {
    const ids = Object.keys(this.record.journals);
    return {
      record: structuredClone(this.record),
      journals: Object.fromEntries(ids.map((id) => [id, this.journals.text(id)])),
    };
  }
}
