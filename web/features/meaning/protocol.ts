/** Starts a worker that loads the model from a folder, or else from Hugging Face. */
export type StartWorker = (models?: string) => Worker;

export type ToWorker = { load: { models?: string; runtime: string } } | { embed: string[] };

/** Each `embed` gets one `vectors`, in order. After `failed`, the worker is of no more use. */
export type FromWorker =
  | { progress: { done: number; total: number } }
  | { ready: true }
  | { vectors: ArrayLike<number>[] }
  | { failed: string };
