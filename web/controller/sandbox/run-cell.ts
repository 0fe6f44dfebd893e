import { workerScript } from "virtual:cell-sandbox";
import { frameDirective, openFrame } from "./open-frame.js";
import { limits, workerDirective } from "./protocol.js";
import type { CellError, CellResult, Job, WorkerMessage } from "./protocol.js";
import { syntaxErrorIn } from "./syntax.js";

export type { CellError, CellResult } from "./protocol.js";

export interface CellOptions {
  /** The core's bytes. They are copied, not taken. */
  wasm: ArrayBuffer;
  /** The state that the cell's `agent` starts from. */
  checkpoint: string;
  signal?: AbortSignal;
}

const secondsToStart = 20;
const lineCount = (text: string) => text.split(/\r\n|[\n\r\u2028\u2029]/).length;

/**
 * Runs code as the body of an async function, on a core of its own, out of reach of the page, its
 * storage and the network. Whatever the code does comes back as a result; only `signal` rejects.
 */
export async function runCell(code: string, options: CellOptions): Promise<CellResult> {
  const { wasm, checkpoint, signal } = options;
  signal?.throwIfAborted();
  const error = syntaxErrorIn(code);
  if (error) return { output: [], recalls: [], error };
  const run = new AbortController();
  signal?.addEventListener("abort", () => run.abort(signal.reason), run);
  try {
    const frame = await openFrame(run.signal);
    run.signal.throwIfAborted();
    if (!frame) return { output: [], recalls: [], error: policyError(frameDirective) };
    const opening = `${workerScript}\nself.runCode = async function () {`;
    const job = {
      script: `${opening}${code}\n};`,
      firstLine: lineCount(opening),
      wasm,
      checkpoint,
    };
    const result = await follow(frame, job, run.signal);
    run.signal.throwIfAborted();
    return result;
  } finally {
    // Removing the frame ends its worker, even in the middle of an endless loop.
    run.abort();
  }
}

function follow(frame: Window, job: Job, signal: AbortSignal): Promise<CellResult> {
  const channels = [new MessageChannel(), new MessageChannel()];
  const output: string[] = [];
  let timer: number | undefined;

  return new Promise<CellResult>((resolve) => {
    const fail = (error?: CellError) => resolve({ output, recalls: [], error });
    const failAfter = (seconds: number, error: CellError) => {
      clearTimeout(timer);
      timer = window.setTimeout(() => fail(error), seconds * 1000);
    };
    const onMessage = ({ data: report }: MessageEvent<WorkerMessage>) => {
      switch (report.kind) {
        case "started":
          return failAfter(limits.seconds, { message: "The cell ran too long.", stop: "time" });
        case "output":
          return output.push(report.text);
        case "finished": {
          const { checkpoint, recalls, value } = report;
          return resolve({ output, checkpoint, recalls, value });
        }
        case "failed":
          return fail(report.error);
        case "blocked":
          return fail(policyError(report.directive));
      }
    };
    for (const { port1 } of channels) port1.onmessage = onMessage;
    signal.addEventListener("abort", () => fail());
    failAfter(secondsToStart, policyError(workerDirective));
    const ports = channels.map(({ port2 }) => port2);
    frame.postMessage(job, "*", ports);
  }).finally(() => {
    clearTimeout(timer);
    for (const { port1 } of channels) port1.close();
  });
}

function policyError(directive: string): CellError {
  const message = `The cell could not start. This site's content security policy needs ${directive}.`;
  return { message, stop: "policy", directive };
}
