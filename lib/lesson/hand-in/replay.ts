import { checksum } from "../../transfer/checksum.js";
import { objectOf } from "../../transfer/base/json-text.js";
import type { Core, MemoryAgent } from "../../../wasm/api/index.js";
import type { Memory, Turn } from "../../../wasm/api/types.js";
import { newestExchange, shortfall } from "../goals.js";
import type { Goal } from "../types.js";
import { using } from "../using.js";
import type { JournalLines } from "./format.js";

/** Each of these costs a replay of its own, so a very long chat is checked at its end only. */
const repliesChecked = 100;
const textsShown = 60;
const sessionsShown = 10;

const textOf = (lines: JournalLines) => lines.map((line) => JSON.stringify(line)).join("\n");

/** The header is line 0, so an event's place among the lines is the offset just after it. */
const offsetsOf = (type: string, lines: JournalLines) =>
  lines.flatMap((line, offset) => (objectOf(line).type === type ? [offset] : []));

/** Two journals have the same fingerprint only if the same things happened at the same times. */
export function fingerprint(lines: JournalLines): string {
  const text = textOf(lines);
  return `${checksum(text)} ${text.length}`;
}

/** Whether the newest reply claims to come from the mock, although the mock answers differently. */
function isForged(agent: MemoryAgent): boolean {
  const trace = newestExchange(agent);
  if (!trace?.isMock || trace.redacted) return false;
  const again = agent.explain(agent.shortTerm.length - 1, { tokenBudget: trace.tokenBudget });
  return again?.reply !== trace.reply;
}

/**
 * Returns undefined if the lines are not a journal. The core throws only errors that have a `code`.
 */
function replayed<Result>(core: Core, lines: JournalLines, use: (agent: MemoryAgent) => Result) {
  try {
    return using(core.MemoryAgent.replay(textOf(lines)), use);
  } catch (error) {
    if (objectOf(error).code === undefined) throw error;
    return undefined;
  }
}

/** Replays these lines, and checks the goal against the resulting state. */
export function replayGoal(core: Core, lines: JournalLines, goal: Goal) {
  const verdict = replayed(core, lines, (agent) => {
    if (shortfall(goal, agent)) return "not-shown";
    return goal.reply && isForged(agent) ? "forged" : "met";
  });
  return verdict ?? "unplayable";
}

export function countForgedReplies(core: Core, lines: JournalLines): number {
  const offsets = offsetsOf("exchange", lines).slice(-repliesChecked);
  if (offsets.length === 0) return 0;
  const count = (agent: MemoryAgent) =>
    offsets.filter((offset) => using(agent.branch(offset), isForged)).length;
  return replayed(core, lines, count) ?? 0;
}

/** An agent at the end of a journal, for a person to read. */
export interface Snapshot {
  budget: number;
  facts: Memory[];
  turns: (Turn & { dropped: boolean })[];
  /** How many older facts and turns are left out. */
  omitted: number;
}

function snapshotOf(core: Core, lines: JournalLines): Snapshot | undefined {
  return replayed(core, lines, ({ settings, shortTerm, longTerm }) => {
    const first = Math.max(0, shortTerm.length - textsShown);
    const dropped = shortTerm.runs().filter(({ fate }) => fate === "dropped");
    const facts = longTerm.list().slice(-textsShown);
    return {
      budget: settings.tokenBudget,
      facts,
      turns: shortTerm.turns(first).map((turn, index) => ({
        ...turn,
        dropped: dropped.some(({ from, to }) => first + index >= from && first + index < to),
      })),
      omitted: first + longTerm.size - facts.length,
    };
  });
}

/** Takes a snapshot at the end of each session, because a new session empties the conversation. */
export function snapshotsOf(core: Core, lines: JournalLines): Snapshot[] {
  return [...offsetsOf("new-session", lines), lines.length]
    .slice(-sessionsShown)
    .flatMap((end) => snapshotOf(core, lines.slice(0, end)) ?? []);
}
