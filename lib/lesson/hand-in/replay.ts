import { objectOf } from "../../transfer/base/json-text.js";
import type { Core, MemoryAgent } from "../../../wasm/api/index.js";
import type { Memory, Turn } from "../../../wasm/api/types.js";
import { shortfall } from "../goals.js";
import type { Goal } from "../types.js";
import { using } from "../using.js";
import type { JournalLines } from "./format.js";
import { holdsApartFromGaps } from "./gaps.js";
import { countErased, lineAt, offsetsOf, textOf } from "./lines.js";
import { differsFromMock, isOfOtherMock, type OddReplies, oddReplies } from "./replies.js";

const textsShown = 60;
const sessionsShown = 10;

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
export function replayGoal(core: Core, lines: JournalLines, goal: Goal, wasErased = false) {
  const verdict = replayed(core, lines, (agent) => {
    const isShown = !shortfall(goal, agent);
    const erased = wasErased ? countErased(lines) : 0;
    if (!isShown && !holdsApartFromGaps(core, goal, { lines, agent, erased })) return "not-shown";
    const exchange = lineAt(lines, offsetsOf("exchange", lines).at(-1) ?? 0);
    const isForged =
      goal.reply && !isOfOtherMock(core, exchange) && differsFromMock(agent, exchange);
    if (isForged) return "forged";
    return isShown ? "met" : "met-in-part";
  });
  return verdict ?? "unplayable";
}

export function replayReplies(core: Core, lines: JournalLines): OddReplies | undefined {
  if (offsetsOf("exchange", lines).length === 0) return;
  return replayed(core, lines, (agent) => oddReplies(core, lines, agent));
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
