import type { StartWorker } from "./protocol.js";

/** Stands in for start-worker.ts in the all-in-one script, which leaves the runtime out. */
export const startWorker: StartWorker | undefined = undefined;
