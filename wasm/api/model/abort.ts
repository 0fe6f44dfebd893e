import { MemoryLabError } from "../error.js";

function stopped(signal: AbortSignal): MemoryLabError {
  const message = "The call was stopped. Nothing was stored.";
  return new MemoryLabError("aborted", message, undefined, { cause: signal.reason });
}

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw stopped(signal);
}

/** Settles as the work does, but fails at once on an abort, even if the work takes no notice. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const stop = () => reject(stopped(signal));
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop, { once: true });
    void work.then(resolve, reject).finally(() => signal.removeEventListener("abort", stop));
  });
}
