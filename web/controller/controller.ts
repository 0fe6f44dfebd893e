import { isLongWork } from "../../lib/lesson/journal-text.js";
import { stepsIn } from "../../lib/lesson/pieces.js";
import type { Origin, PackedWork } from "../../lib/lesson/record.js";
import { isPassed, isScored } from "../../lib/lesson/score.js";
import { Stamper } from "../../lib/lesson/stamps.js";
import type { Lab, Step } from "../../lib/lesson/types.js";
import { Work } from "../../lib/lesson/work.js";
import { sentenceOf } from "../../wasm/api/error.js";
import type { Core, MemoryAgent } from "../../wasm/api/index.js";
import type { Model } from "../../wasm/api/types.js";
import { Conversation } from "./conversation.js";
import { followOtherTabs, mergeOtherTabs } from "./other-copies.js";
import { Drafts } from "./drafts.js";
import type { Driver } from "./driver.js";
import { replace } from "./replacement.js";
import type { RunningLab } from "./running-lab.js";
import { StepCell } from "./step-cell.js";
import { PromptView } from "./prompt-view.js";
import type { ClearScope } from "./storage/key-space.js";
import type { SavedWork } from "./storage/saved-work.js";
import strings from "../kit/strings/shell.js";
import { offeredSteps } from "./extra-steps.js";
import { Messages } from "../kit/messages.js";
import type { LabOptions } from "./options.js";
import { type Translate, translator } from "../kit/translate.js";

export interface LabParts {
  core: Core;
  /** The core's bytes, which a code cell needs for its own copy. */
  wasm: ArrayBuffer;
  lesson: Lab;
  saved: SavedWork;
  options: LabOptions;
  /** Fetches what a step needs beyond the first load: its text, the panels and any driver. */
  loadPanels: (lab: LabController, step: Step) => Promise<Driver | undefined>;
  /** Fetches the lesson's text, if the first load holds only a part of it. */
  loadText?: () => Promise<void>;
}

/**
 * One running lab. Every change to the student's work goes through `act`, which checks the goals and
 * saves. It fires "work" after each such change, and "change" whenever the page should draw again.
 */
export class LabController extends EventTarget implements RunningLab {
  readonly core: Core;
  readonly wasm: ArrayBuffer;
  readonly lesson: Lab;
  readonly saved: SavedWork;
  readonly options: LabOptions;
  readonly steps: Step[];
  readonly messages = new Messages(() => this.redraw());
  readonly drafts: Drafts = new Drafts(this);
  readonly conversation: Conversation = new Conversation(this);
  readonly view: PromptView = new PromptView(this);
  readonly cell = new StepCell(this);
  work!: Work;
  /** The live model in use. Without one, the mock answers. */
  model?: Model;
  /** What makes the open step's exchanges, if the core does not. */
  driver?: Driver;
  /** Whether the student has gone to another step since the page loaded. */
  hasMoved = false;
  #stamper?: Stamper;
  readonly #loadPanels: LabParts["loadPanels"];
  readonly #loadText: LabParts["loadText"];
  readonly #closing = new AbortController();
  readonly #t: Translate<typeof strings>;

  constructor({ core, wasm, lesson, saved, options, loadPanels, loadText }: LabParts) {
    super();
    this.core = core;
    this.wasm = wasm;
    this.lesson = lesson;
    this.saved = saved;
    this.options = options;
    this.#loadPanels = loadPanels;
    this.#loadText = loadText;
    this.#t = this.translator(strings);
    this.steps = offeredSteps(lesson, options, this.#t);
    saved.addEventListener("status", () => this.redraw(), { signal: this.closed });
  }

  get step(): Step {
    return this.work.step;
  }

  get nextStep(): Step | undefined {
    return this.steps[this.steps.indexOf(this.step) + 1];
  }

  /** Whether the open step is the last one that counts, or comes after it. */
  get isAtEnd(): boolean {
    const own = this.steps.filter((step) => this.lesson.steps.includes(step));
    const last = own.findLast(isScored) ?? own.at(-1);
    return !last || this.steps.indexOf(this.step) >= this.steps.indexOf(last);
  }

  /** The hand-in form is on each of the lesson's own steps at its end. */
  get showsHandIn(): boolean {
    return Boolean(this.options.handIn) && this.isAtEnd && this.lesson.steps.includes(this.step);
  }

  get agent(): MemoryAgent {
    return this.work.agent;
  }

  get passed(): boolean {
    return isPassed(this.step, this.work.progress);
  }

  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  /** Whether the open step shows this control. */
  shows(control: string): boolean {
    return this.step.controls.includes(control);
  }

  translator<Table extends Record<string, string>>(table: Table): Translate<Table> {
    return translator(table, this.lesson.strings);
  }

  /** Opens the saved work, at the chosen or the last step. `resume` may add work from elsewhere. */
  async start(resume?: () => Promise<void>): Promise<void> {
    await this.load(this.saved.load(), { chosen: false });
    await mergeOtherTabs(this, { opening: true });
    await resume?.();
    followOtherTabs(this);
    if (this.step.reloadEndsSession && !this.passed && this.agent.longTerm.size > 0) {
      if (this.agent.shortTerm.length > 0) this.conversation.newSession();
    }
  }

  /**
   * Replaces the current work with `packed`, or starts afresh. The next change saves it. Work that
   * the student has chosen counts as newer than the work that it replaces.
   */
  async load(packed?: PackedWork, { chosen = packed !== undefined } = {}): Promise<void> {
    const work = new Work(this.core, this.lesson, {
      packed,
      replayed:
        packed && isLongWork(packed)
          ? await (await import("./long-journals.js")).replayLongJournals(this, packed, this.work)
          : undefined,
      preset: this.options,
      onDamaged: (journal, error) => this.saved.setAside(journal, sentenceOf(error)),
    });
    // The option `step` applies only when the lab starts.
    const open = (!this.#stamper && this.options.step) || work.record.open;
    const step = this.steps.find(({ id }) => id === open) ?? this.steps[0];
    if (!step) throw new Error(this.#t("shell.noSteps"));
    // Waiting for the panels again would give the student time to change the work that is replaced.
    const isOpen = this.#stamper && step === this.step;
    const driver = isOpen ? this.driver : await this.#loadPanelsFor(step);
    await work.open(step);
    this.driver = driver;
    this.work = work;
    this.#stamper = new Stamper(work, chosen ? this.#stamper : undefined);
    this.#resetViews();
    this.redraw();
  }

  /** Opens a step. If that fails, it shows the error and returns false. */
  async open(step: Step): Promise<boolean> {
    try {
      const driver = await this.#loadPanelsFor(step);
      await this.work.open(step);
      this.driver = driver;
    } catch (error) {
      this.messages.fail(error);
      return false;
    }
    this.hasMoved = true;
    this.#resetViews();
    this.save();
    return true;
  }

  /** Calls `show` once the whole lesson is here, with all of its glossary and help. */
  async withWholeText(show: (lab: this) => void): Promise<void> {
    try {
      await this.#loadText?.();
    } catch {
      return this.messages.fail(this.#t("shell.notLoaded"));
    }
    show(this);
  }

  async resetStep(): Promise<void> {
    const { id, title: step } = this.step;
    const work = stepsIn(this.work.pack(), [id]);
    const name = this.#t("shell.beforeReset", { step });
    let restoreDrafts: () => void;
    await replace(this, {
      onUndo: () => restoreDrafts(),
      kept: id in work.record.steps ? { name, removed: { kind: "work", work } } : undefined,
      change: async () => {
        await this.work.reset();
        restoreDrafts = this.drafts.resetStep();
        this.#resetViews();
        return this.#t(this.work.progress.written ? "shell.wasResetButAnswer" : "shell.wasReset");
      },
    });
  }

  /**
   * Changes the open step's agent or progress. If that fails, it shows the error and returns false.
   */
  act(change?: (agent: MemoryAgent) => unknown): boolean {
    const passedBefore = this.passed;
    this.messages.notice = undefined;
    try {
      change?.(this.agent);
    } catch (error) {
      this.messages.fail(error);
      return false;
    }
    this.work.check();
    if (this.passed && !passedBefore) this.messages.announce(this.#t("shell.passed"));
    this.save();
    return true;
  }

  /** Continues with another agent, and returns the id of the previous journal, which is kept. */
  replaceAgent(agent: MemoryAgent, origin?: Origin): string {
    const left = this.work.progress.journal;
    this.work.replaceAgent(agent, origin);
    this.#changeAgent();
    return left;
  }

  /** Goes back to another of the open step's journals. */
  switchTo(journal: string): void {
    this.work.journals.agent(journal);
    this.work.progress.journal = journal;
    this.#changeAgent();
  }

  /**
   * Removes the student's data from this browser, and starts afresh. It fires "cleared" first. That
   * is the one signal to drop whatever is held in memory, and to leave copies elsewhere as they are.
   */
  async clear(scope: ClearScope): Promise<void> {
    this.dispatchEvent(new Event("cleared"));
    this.model = undefined;
    this.messages.announcements = [];
    await this.load();
    this.saved.clear(scope);
  }

  useModel(model: Model | undefined): void {
    this.model = model;
    this.redraw();
  }

  /** After another tab has cleared the work, this tab stores it only when asked to do so `again`. */
  save({ again = false } = {}): void {
    const { record, journals } = this.work;
    // An older notice's "Undo" would now take this change back as well.
    if (this.messages.notice?.undo) this.messages.notice = undefined;
    this.#stamper?.stamp();
    if (again || this.saved.status.state !== "cleared") {
      this.saved.save(record, journals.forSaving(Object.keys(record.journals)));
    }
    this.dispatchEvent(new Event("work"));
    this.redraw();
  }

  redraw(): void {
    this.dispatchEvent(new Event("change"));
  }

  close(): void {
    this.conversation.stop();
    this.#closing.abort();
    this.saved.close();
  }

  async #loadPanelsFor(step: Step): Promise<Driver | undefined> {
    return this.#loadPanels(this, step).catch((cause: unknown) => {
      throw new Error(this.#t("shell.notLoaded"), { cause });
    });
  }

  #changeAgent(): void {
    this.conversation.leave();
    this.view.showNewest();
    this.act();
  }

  #resetViews(): void {
    this.conversation.leave();
    this.cell.leave();
    this.messages.notice = undefined;
    this.view.showStart();
  }
}
