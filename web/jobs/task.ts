import { journalOf } from "../../lib/lesson/journal-text.js";
import type { Core } from "../../wasm/api/index.js";
import type { Argument, Job } from "./job.js";
import type { Ask } from "./job-worker.js";

export interface Engine {
  readonly core: Core;
  readonly wasm: ArrayBuffer;
}

/** Unlike a timer, a message is not delayed while the tab is hidden. */
export function nextTurnOfThePage(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * One thing that the user waits for and can cancel. The page draws at each pause. A long task does
 * its jobs in a worker, and a short one does them in the page.
 */
export class Task {
  /** It is absent while the amount of work is not known. */
  progress?: { done: number; total: number };
  onProgress?: () => void;
  readonly #life = new AbortController();
  #worker?: Promise<Ask | undefined>;

  constructor(
    private readonly engine: Engine,
    readonly label: string,
    readonly isLong = true,
  ) {}

  get signal(): AbortSignal {
    return this.#life.signal;
  }

  /** Ends the worker. If the task is not done, `run` and `pause` reject with an AbortError. */
  readonly end = (): void => this.#life.abort();

  async pause(progress = this.progress): Promise<void> {
    this.progress = progress;
    this.onProgress?.();
    await nextTurnOfThePage();
    this.signal.throwIfAborted();
  }

  /** Does one job at a time. */
  async run<Args extends unknown[], Result>(
    job: Job<Args, Result>,
    ...args: Args
  ): Promise<Result> {
    const ask = this.isLong && (await (this.#worker ??= this.#startWorker()));
    // A short job is done before the next event, so that a second click or a reload cannot cut in.
    if (this.isLong) await this.pause();
    const result = await (ask
      ? ask({ name: job.name, args: args.map((value) => this.#forWorker(value)) })
      : job.run({ core: this.engine.core, signal: this.signal }, ...args));
    this.signal.throwIfAborted();
    return result as Result;
  }

  #forWorker(value: unknown): Argument {
    const isAgent = value instanceof this.engine.core.MemoryAgent;
    return isAgent ? { journal: journalOf(value).text() } : { value };
  }

  /** A host page's security policy may forbid workers. The jobs are then done in the page. */
  #startWorker(): Promise<Ask | undefined> {
    return import("./job-worker.js")
      .then(({ startJobWorker }) => startJobWorker(this.engine.wasm, this.signal))
      .catch(() => undefined);
  }
}
