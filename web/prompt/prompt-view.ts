import type { Trace } from "../../wasm/api/types.js";
import type { LabController } from "../shell/controller.js";
import strings from "../strings/prompt.js";

export const stages = ["load", "select", "assemble", "call", "write"] as const;
export type Stage = (typeof stages)[number];

export interface Shown {
  /** An exchange as it was sent, the same one under another budget, or the prompt that comes next. */
  kind: "sent" | "what-if" | "next";
  trace: Trace;
}

export function droppedTurns(trace: Trace): number {
  return trace.history.reduce(
    (sum, run) => sum + (run.fate === "dropped" ? run.to - run.from : 0),
    0,
  );
}

/** Which prompt "what the model sees" is showing. The core computes each; this only remembers them. */
export class PromptView {
  stage: Stage = "write";
  /** The reply whose exchange is shown, by its place in the history. */
  reply?: number;
  /** The slider's value while it is being dragged, before it becomes a setting. */
  draggedBudget?: number;
  readonly #lab: LabController;
  #whatIf = false;
  #sent?: { trace: Trace | undefined; key: string };
  #next?: { trace: Trace; key: string };

  constructor(lab: LabController) {
    this.#lab = lab;
  }

  get budget(): number {
    return this.draggedBudget ?? this.#lab.agent.settings.tokenBudget;
  }

  /** The prompt that the draft would get. */
  get next(): Trace {
    const { agent, conversation } = this.#lab;
    const key = [this.#journalKey, agent.journal.length, this.budget, conversation.draft].join();
    if (this.#next?.key !== key) this.#next = { key, trace: this.#preview(conversation.draft) };
    return this.#next.trace;
  }

  get shown(): Shown {
    const key = this.#sentKey;
    if (this.#sent?.key !== key) this.#sent = { key, trace: this.#explain() };
    const { trace } = this.#sent;
    if (!trace) return { kind: "next", trace: this.next };
    return { kind: this.#whatIf ? "what-if" : "sent", trace };
  }

  /** Whether the picked reply has no exchange in the journal, as when it came in a checkpoint. */
  get unrecorded(): boolean {
    return this.reply !== undefined && this.shown.kind === "next";
  }

  show(reply: number | undefined): void {
    this.#pick(reply);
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

  /** A step that the student has not begun shows its next prompt, not an exchange they never saw. */
  showStart(): void {
    const { record, step } = this.#lab.work;
    this.draggedBudget = undefined;
    if (record.steps[step.id]) this.showNewest();
    else this.showNext();
  }

  /** Shows the exchange that has just ended, without having the core compute it again. */
  showFresh(trace: Trace): void {
    this.showNewest();
    this.#sent = { key: this.#sentKey, trace };
  }

  dragBudget(budget: number): void {
    this.draggedBudget = budget;
    this.#whatIf = this.reply !== undefined;
    this.#lab.redraw();
  }

  setBudget(tokenBudget: number): void {
    this.draggedBudget = undefined;
    this.#whatIf = this.reply !== undefined;
    if (this.#lab.act((agent) => agent.configure({ tokenBudget }))) this.announceDropped();
  }

  walkTo(stage: Stage): void {
    this.stage = stage;
    this.#lab.redraw();
  }

  announceDropped(): void {
    const count = droppedTurns(this.shown.trace);
    if (count > 0)
      this.#lab.messages.announce(this.#lab.translator(strings)("prompt.dropped", { count }));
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
    this.stage = "write";
    this.#sent = undefined;
  }

  #explain(): Trace | undefined {
    if (this.reply === undefined) return;
    const { agent } = this.#lab;
    return agent.explain(this.reply, this.#whatIf ? { tokenBudget: this.budget } : undefined);
  }

  #preview(draft: string): Trace {
    const { agent } = this.#lab;
    try {
      return agent.preview(draft, { tokenBudget: this.budget });
    } catch {
      // A draft that the core refuses is explained when it is sent, not while it is typed.
      return agent.preview("", { tokenBudget: this.budget });
    }
  }
}
