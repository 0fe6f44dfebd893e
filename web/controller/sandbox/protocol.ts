/** What passes between the page, the sandboxed frame and the worker inside it. */

export interface CellError {
  message: string;
  /** The line in the cell's own code, counted from 1. */
  line?: number;
  /** Set when the message is the runner's own, which the page may translate. */
  stop?: "asked" | "time" | "output" | "full" | "unfinished" | "policy";
  /** When the cause is "policy", this names what the site's content security policy lacks. */
  directive?: string;
}

export interface CellResult {
  output: string[];
  error?: CellError;
  /** The agent as the cell left it. Absent after an error. */
  checkpoint?: string;
  recalls: { query: string; found: number }[];
  /** What the code returned, if it is plain data. */
  value?: unknown;
}

export interface Job {
  /** The worker's whole script: the runtime, then the cell's code. */
  script: string;
  /** The line of `script` on which the cell's code begins. */
  firstLine: number;
  wasm: ArrayBuffer;
  checkpoint: string;
}

export type WorkerMessage =
  | { kind: "started" }
  | { kind: "output"; text: string }
  | ({ kind: "finished" } & Omit<CellResult, "output">)
  | { kind: "failed"; error: CellError }
  | { kind: "blocked"; directive: string };

export const limits = { seconds: 5, lines: 1000, characters: 100_000 };

export const workerDirective = "worker-src blob:";
