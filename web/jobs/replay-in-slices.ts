import { journalOf } from "../../lib/lesson/journal-text.js";
import { release } from "../../lib/lesson/using.js";
import type { Core, MemoryAgent } from "../../wasm/api/index.js";
import { readInSlices } from "./read-in-slices.js";
import type { Pausing } from "./job.js";

/** The core replays this many characters in about a frame. */
const sliceLength = 100_000;

/** Like `MemoryAgent.replay`, but `task` pauses after each few lines. */
export async function replayInSlices(
  core: Core,
  text: string,
  task?: Pausing,
): Promise<MemoryAgent> {
  const endOfSlice = (from: number) => text.indexOf("\n", from + sliceLength) + 1 || text.length;
  let done = endOfSlice(0);
  const agent = core.MemoryAgent.replay(text.slice(0, done));
  try {
    while (done < text.length) {
      await task?.pause({ done, total: text.length });
      agent.journal.append(text.slice(done, (done = endOfSlice(done))));
      // The page saves the whole text next, so that is written out a slice at a time as well.
      if (task) journalOf(agent).text();
    }
    if (task) await readInSlices(agent, task);
    return agent;
  } catch (error) {
    release(agent);
    throw error;
  }
}
