import type { Draft } from "../kit/draft-box.js";
import type { CellResult } from "./sandbox/run-cell.js";
import strings from "../kit/strings/storage.js";
import { replace, type Replacement } from "./replacement.js";
import type { RunningLab } from "./running-lab.js";

const stopped: CellResult = {
  output: [],
  recalls: [],
  error: { message: "The cell was stopped.", stop: "asked" },
};

/** The open step's code cell: the student's draft, and what its last run did to the agent. */
export class StepCell {
  result?: CellResult;
  readonly #lab: RunningLab;
  #running?: AbortController;

  constructor(lab: RunningLab) {
    this.#lab = lab;
  }

  get code(): string | undefined {
    return this.#draft.text || this.#lab.work.progress.code;
  }

  get running(): boolean {
    return this.#running !== undefined;
  }

  draft(code: string): void {
    this.#draft.type(code);
  }

  /** The student's code as a copy to keep, unless it is the same as the code that will replace it. */
  keptBefore(next: string): Replacement["kept"] {
    // An unapplied draft holds an API key, so only the code in the work is kept.
    const { code } = this.#lab.work.progress;
    const { id, title } = this.#lab.work.step;
    if (!code || code.trim() === next.trim()) return undefined;
    const name = this.#lab.translator(strings)("storage.keptCode", { step: title });
    return { name, removed: { kind: "code", step: id, code } };
  }

  /** Puts the lesson's code in place of the student's. `done` is what the student is told. */
  async restore(code: string, done: string): Promise<void> {
    const change = () => {
      this.draft(code);
      return done;
    };
    await replace(this.#lab, { kept: this.keptBefore(code), change });
  }

  async run(code: string): Promise<void> {
    const lab = this.#lab;
    this.#running?.abort();
    const running = (this.#running = new AbortController());
    this.draft(code);
    try {
      const { runCell } = await import("./sandbox/run-cell.js");
      const options = { wasm: lab.wasm, signal: running.signal };
      let checkpoint: string;
      let result: CellResult;
      // The result replaces the agent, so the cell runs again if the agent changed in the meantime.
      do {
        checkpoint = lab.agent.saveState();
        result = await runCell(code, { ...options, checkpoint });
      } while (this.#running === running && !result.error && checkpoint !== lab.agent.saveState());
      if (this.#running === running) this.#applyResult(result);
    } catch (error) {
      if (!running.signal.aborted) lab.messages.fail(error);
      else if (this.#running === running) this.result = stopped;
    } finally {
      if (this.#running === running) this.#running = undefined;
      lab.redraw();
    }
  }

  stop(): void {
    this.#running?.abort();
  }

  leave(): void {
    this.stop();
    this.#running = undefined;
    this.result = undefined;
  }

  get #draft(): Draft {
    const lab = this.#lab;
    return lab.drafts.field("code", {
      text: lab.work.progress.code ?? "",
      apply: (code) => lab.act(() => (lab.work.progress.code = code)),
      when: "typed",
    });
  }

  #applyResult(result: CellResult): void {
    const lab = this.#lab;
    this.result = result;
    if (result.error || result.checkpoint === undefined) return;
    const agent = lab.core.MemoryAgent.loadState(result.checkpoint);
    for (const { query } of result.recalls) agent.note("recall", query);
    lab.work.discard(lab.replaceAgent(agent));
    lab.save();
  }
}
