import { isLong } from "../../lib/lesson/journal-text.js";
import { sentenceOf } from "../../wasm/api/error.js";
import type { Settings, Trace } from "../../wasm/api/types.js";
import type { Computed } from "./driver.js";
import type { RunningLab } from "./running-lab.js";
import strings from "../kit/strings/events.js";

export const stages = ["load", "select", "assemble", "call", "write"] as const;
export type Stage = (typeof stages)[number];

/** With more turns than this, some drawing waits for a frame so that the page stays responsive. */
export const longChat = 200;

/** The mock takes too long to read more characters than this for each key that is typed. */
export const longMessage = 10_000;

export interface Shown extends Computed {
  /** An exchange as it was sent, the same one under another budget, or the prompt that comes next. */
  kind: "sent" | "what-if" | "next";
}

export function droppedTurns(trace: Trace): number {
  return trace.history.reduce((sum, run) => sum + (run.fate !== "kept" ? run.to - run.from : 0), 0);
}

/** Keeps the last value that was computed, for as long as its key stays the same. */
class Latest<Value> {
  #kept?: { key: string; value: Value };

  get(key: string, compute: () => Value): Value {
    if (this.#kept?.key !== key) this.#kept = { key, value: compute() };
    return this.#kept.value;
  }

  clear(): void {
    this.#kept = undefined;
  }
}

/**
 * Chooses the prompt that "what the model sees" shows. The core computes prompts, and this caches
 * them.
 */
export class PromptView {
  /** The stage at which the scene is stopped, once the student steps through the exchange. */
  stage?: Stage;
  /** How often the scene has been asked to play an exchange from its start. */
  plays = 0;
  /** The reply whose exchange is shown, by its place in the history. */
  reply?: number;
  /** The slider's value while it is being dragged, before it becomes a setting. */
  draggedBudget?: number;
  /** How often the student has asked to see a prompt. The panel comes into view each time. */
  requests = 0;
  readonly #lab: RunningLab;
  #whatIf = false;
  #explaining?: AbortController;
  readonly #sent = new Latest<Computed | undefined>();
  readonly #nextAlone = new Latest<Computed>();
  readonly #nextWithDraft = new Latest<Computed>();

  constructor(lab: RunningLab) {
    this.#lab = lab;
  }

  get budget(): number {
    return this.draggedBudget ?? this.#lab.agent.settings.tokenBudget;
  }

  /** The next prompt without the draft. Leaving the draft out saves a call to the mock. */
  get next(): Trace {
    return this.#preview("").trace;
  }

  get shown(): Shown {
    const sent = this.#replyWaits ? undefined : this.#explain();
    if (sent) return { kind: this.#whatIf ? "what-if" : "sent", ...sent };
    const { driver, drafts } = this.#lab;
    const { text } = drafts.message;
    return { kind: "next", ...(driver?.preview(text, this.budget) ?? this.#preview(text)) };
  }

  /** Whether the picked reply has no exchange in the journal, as when it came in a checkpoint. */
  get unrecorded(): boolean {
    return this.reply !== undefined && !this.#replyWaits && this.shown.kind === "next";
  }

  show(reply: number | undefined): void {
    this.#pick(reply);
    this.requests++;
    if (reply !== undefined) this.plays++;
    this.#lab.redraw();
  }

  showNext(): void {
    this.#pick(undefined);
  }

  showNewest(): void {
    const { shortTerm, journal } = this.#lab.agent;
    const newest = shortTerm.length - 1;
    this.#pick(newest >= 0 && journal.offsetBefore(newest) !== undefined ? newest : undefined);
  }

  /**
   * A step that the student has not begun shows its next prompt, not an exchange they never saw,
   * unless it is about what an exchange read from the store. So does a step with a driver, whose
   * code may have changed since the last exchange.
   */
  showStart(): void {
    const { record, step } = this.#lab.work;
    const isBegun = record.steps[step.id] && !this.#lab.driver;
    this.draggedBudget = undefined;
    if (isBegun || this.#lab.shows("long-term")) this.showNewest();
    else this.showNext();
  }

  /** Shows the exchange that has just ended, without having the core compute it again. */
  showFresh(trace: Trace): void {
    this.#pick(trace.written.turns.at(-1));
    this.#sent.get(this.#sentKey, () => ({ trace }));
    this.plays++;
  }

  dragBudget(budget: number): void {
    this.draggedBudget = budget;
    this.#tryBudget();
    this.#lab.redraw();
  }

  setBudget(tokenBudget: number): void {
    this.draggedBudget = undefined;
    this.#tryBudget();
    if (this.#lab.act((agent) => agent.configure({ tokenBudget }))) this.announceDropped();
  }

  /** From a finished exchange, forward starts it again and back undoes its last stage. */
  stageAfter(step: 1 | -1): Stage | undefined {
    if (!this.stage) return step === 1 ? "load" : "call";
    return stages[stages.indexOf(this.stage) + step];
  }

  walk(step: 1 | -1): void {
    const stage = this.stageAfter(step);
    if (stage) this.walkTo(stage);
  }

  walkTo(stage: Stage): void {
    this.stage = stage;
    this.#lab.redraw();
  }

  announceDropped(): void {
    const { trace, isPending } = this.shown;
    const count = droppedTurns(trace);
    if (count > 0 && !isPending)
      this.#lab.messages.announce(this.#lab.translator(strings)("prompt.dropped", { count }));
  }

  /**
   * The mock is too slow to read a long chat in every frame, so its reply waits until a drag ends.
   */
  get #replyWaits(): boolean {
    return this.draggedBudget !== undefined && this.#lab.agent.shortTerm.length > longChat;
  }

  get #journalKey(): string {
    return `${this.#lab.work.progress.journal}/${this.#lab.agent.journal.revision}`;
  }

  get #sentKey(): string {
    return [this.#journalKey, this.reply, this.#whatIf && this.budget].join();
  }

  #pick(reply: number | undefined): void {
    this.reply = reply;
    this.#whatIf = false;
    this.stage = undefined;
    this.#sent.clear();
    this.#explaining?.abort();
  }

  /** Only the core can make a past exchange again under another budget. */
  #tryBudget(): void {
    if (this.#lab.driver) this.showNext();
    this.stage = undefined;
    this.#whatIf = this.reply !== undefined;
  }

  #explain(): Computed | undefined {
    const { reply } = this;
    if (reply === undefined) return;
    return this.#sent.get(this.#sentKey, () => {
      try {
        const overrides = this.#whatIf ? { tokenBudget: this.budget } : undefined;
        const { agent, driver } = this.#lab;
        const isSlow =
          !driver && isLong(agent, 5) && agent.journal.offsetBefore(reply) !== undefined;
        if (isSlow) return this.#explainLater(reply, overrides);
        const trace = driver?.explain(reply) ?? agent.explain(reply, overrides);
        return trace && { trace };
      } catch (error) {
        return this.#refused(error);
      }
    });
  }

  /** A past prompt takes a replay, so a worker computes that of a long journal. */
  #explainLater(reply: number, overrides?: Partial<Settings>): Computed {
    const lab = this.#lab;
    const key = this.#sentKey;
    this.#explaining?.abort();
    const { signal } = (this.#explaining = new AbortController());
    void import("./long-exchange.js")
      .then(({ explainInWorker }) => explainInWorker(lab, lab.agent, reply, overrides, signal))
      .then(
        (trace) => trace && { trace },
        (error: unknown) => this.#refused(error),
      )
      .then((computed) => {
        if (signal.aborted) return;
        this.#sent.clear();
        this.#sent.get(key, () => computed);
        lab.redraw();
      });
    return this.#pending("prompt.computing");
  }

  #pending(why: keyof typeof strings): Computed {
    return { ...this.#refused(this.#lab.translator(strings)(why)), isPending: true };
  }

  #preview(message: string): Computed {
    const { agent } = this.#lab;
    const key = [this.#journalKey, agent.journal.length, this.budget, message].join();
    return (message ? this.#nextWithDraft : this.#nextAlone).get(key, () => {
      try {
        if (message.length > longMessage) return this.#pending("prompt.longDraft");
        return { trace: agent.preview(message, { tokenBudget: this.budget }) };
      } catch (error) {
        return this.#refused(error);
      }
    });
  }

  #refused(error: unknown): Computed {
    const empty = new this.#lab.core.MemoryAgent();
    const trace = empty.preview("");
    empty.dispose();
    return { trace, problem: sentenceOf(error) };
  }
}
