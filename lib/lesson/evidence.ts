import type { MemoryAgent } from "../../wasm/api/index.js";
import { shortfall } from "./goals.js";
import type { Evidence } from "./record.js";
import type { Goal } from "./types.js";
import { using } from "./using.js";

const known = new WeakMap<Evidence, { revision: number; stands: boolean }>();

function replays(goal: Goal, offset: number, agent: MemoryAgent): boolean {
  if (offset > agent.journal.length) return false;
  return using(agent.branch(offset), (then) => !shortfall(goal, then));
}

/** Records the point in the journal at which an agent meets a goal. */
export function evidenceOf(agent: MemoryAgent, journal: string, time: string): Evidence {
  const evidence = { journal, offset: agent.journal.length, time };
  known.set(evidence, { revision: agent.journal.revision, stands: true });
  return evidence;
}

/** Editing or deleting a fact erases it from the journal, and a goal may have rested on it. */
export function stillHolds(evidence: Evidence, goal: Goal, agent: MemoryAgent): boolean {
  const { revision } = agent.journal;
  let verdict = known.get(evidence);
  if (verdict?.revision !== revision) {
    verdict = { revision, stands: replays(goal, evidence.offset, agent) };
    known.set(evidence, verdict);
  }
  return verdict.stands;
}
