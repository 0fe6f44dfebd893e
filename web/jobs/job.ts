import type { Core } from "../../wasm/api/index.js";

export interface JobContext {
  core: Core;
  /** A worker has none, because it is simply ended. */
  signal?: AbortSignal;
}

/**
 * Work that can be done in the page or in a worker. It takes and gives plain data, and changes
 * nothing. It may also take an agent, of which a worker gets a copy.
 */
export interface Job<Args extends unknown[] = never[], Result = unknown> {
  name: string;
  run(context: JobContext, ...args: Args): Result | Promise<Result>;
}

/** `worker.ts` must import the module that exports the job. */
export const job = <Args extends unknown[], Result>(
  name: string,
  run: Job<Args, Result>["run"],
): Job<Args, Result> => ({ name, run });

/** What work in slices needs of a task. */
export interface Pausing {
  pause(progress: { done: number; total: number }): Promise<void>;
}

export type Argument = { value: unknown } | { journal: string };

export type ToWorker = { wasm: ArrayBuffer } | { name: string; args: Argument[] };

export type FromWorker = { result?: unknown } | { message: string; code?: string };
