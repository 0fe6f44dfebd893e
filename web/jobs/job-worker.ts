import { MemoryLabError } from "../../wasm/api/error.js";
import type { FromWorker, ToWorker } from "./job.js";
import InlineWorker from "./worker.ts?worker&inline";

export type Ask = (request: ToWorker) => Promise<unknown>;

/**
 * Starts a worker with a core of its own, which takes one request at a time and ends when `signal`
 * aborts. Its script is inline, so it needs no file beside the page.
 */
export async function startJobWorker(wasm: ArrayBuffer, signal: AbortSignal): Promise<Ask> {
  signal.throwIfAborted();
  const worker = new InlineWorker();
  let fail: (error: Error) => void;
  worker.onerror = ({ message }) => fail(new Error(message));
  signal.addEventListener("abort", () => {
    worker.terminate();
    fail(signal.reason as Error);
  });

  const ask: Ask = (request) =>
    new Promise((resolve, reject) => {
      fail = reject;
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (!("message" in data)) return resolve(data.result);
        reject(data.code ? new MemoryLabError(data.code, data.message) : new Error(data.message));
      };
      worker.postMessage(request);
    });
  await ask({ wasm });
  return ask;
}
