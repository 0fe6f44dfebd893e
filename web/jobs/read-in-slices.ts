import type { MemoryAgent, Strategy } from "../../wasm/api/types.js";
import type { Pausing } from "./job.js";

/** A strategy reads this many turns in about two frames. */
export const turnsPerSlice = 500;

/** Has the strategy read the conversation before its first window, which would do that in one call. */
export async function readInSlices({ shortTerm }: MemoryAgent, task: Pausing, strategy?: Strategy) {
  const total = shortTerm.readAhead(0, strategy);
  for (let left = total; left > 0; left = shortTerm.readAhead(turnsPerSlice, strategy)) {
    await task.pause({ done: total - left, total });
  }
}
