import { longText } from "../../lib/lesson/journal-text.js";
import type { PackedWork } from "../../lib/lesson/record.js";
import type { Work } from "../../lib/lesson/work.js";
import type { MemoryAgent } from "../../wasm/api/index.js";
import { replayInSlices } from "../jobs/replay-in-slices.js";
import type { RunningLab } from "./running-lab.js";
import { withProgress } from "./with-progress.js";

/**
 * The agents of the work's long journals, by their ids. One that `present` has with the same text is
 * used again. One that does not replay is left out, so that its step reports it.
 */
export async function replayLongJournals(
  lab: RunningLab,
  { journals }: PackedWork,
  present?: Work,
) {
  const long = Object.entries(journals).filter(([, text]) => text.length > longText);
  const kept = ([id, text]: [string, string]) =>
    present?.journals.text(id) === text ? present.journals.replayed(id) : undefined;
  return withProgress(lab, "task.loadingWork", !long.every(kept), async (task) => {
    const agents = new Map<string, MemoryAgent>();
    for (const [id, text] of long) {
      try {
        agents.set(id, kept([id, text]) ?? (await replayInSlices(lab.core, text, task)));
      } catch {
        task.signal.throwIfAborted();
      }
    }
    return agents;
  });
}
