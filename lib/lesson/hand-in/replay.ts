import { objectOf } from "../../transfer/base/json-text.js";
import type { Core, MemoryAgent } from "../../../wasm/api/index.js";
import type { Memory, Turn } from "../../../wasm/api/types.js";
import { goalShortfall } from "../tasks/goals.js";
import { recheck } from "../missions/attempts.js";
import type { Goal } from "../types.js";
import { using } from "../using.js";
import type { HandIn, JournalLines, StatedStep } from "./format.js";
import { holdsApartFromGaps, type Moment } from "./gaps.js";
import { mockVersionsIn, newestExchangeIn, offsetsOf, textOf } from "./lines.js";
import { countForgedReplies, isForged } from "./replies.js";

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

/** Replays the lines, and checks the goal against the resulting state. */
export function replayGoal(core: Core, goal: Goal, moment: Omit<Moment, "agent">) {
  const verdict = replayed(core, moment.lines, (agent) => {
    const isShown = !goalShortfall(goal, agent);
    if (!isShown && !holdsApartFromGaps(core, goal, { ...moment, agent })) return "not-shown";
    if (goal.reply && isForged(core, agent, newestExchangeIn(moment.lines))) return "forged";
    return isShown ? "met" : "met-in-part";
  });
  return verdict ?? "unplayable";
}

/** Replays the lines, and runs the resulting design through its mission's trial. */
export function replayMission(core: Core, lines: JournalLines, step: StatedStep, handIn: HandIn) {
  const claim = {
    id: step.id,
    shown: step.shown,
    names: handIn.names,
    graded: handIn.mode === "graded",
    otherMock: [...mockVersionsIn([lines]), handIn.mockVersion].some(
      (own) => own !== core.mockModel.version,
    ),
  };
  return replayed(core, lines, (agent) => recheck(core, agent, claim)) ?? "unplayable";
}

/** Replays the lines, and counts the replies in the mock's name that it does not give. */
export function replayReplies(core: Core, lines: JournalLines): number {
  if (offsetsOf("exchange", lines).length === 0) return 0;
  return replayed(core, lines, (agent) => countForgedReplies(core, lines, agent)) ?? 0;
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
export function snapshotsOf(core: Core, journals: JournalLines[] = []): Snapshot[] {
  return journals
    .flatMap((lines) =>
      [...offsetsOf("new-session", lines), lines.length]
        .slice(-sessionsShown)
        .flatMap((end) => snapshotOf(core, lines.slice(0, end)) ?? []),
    )
    .filter(({ turns, facts }) => turns.length + facts.length > 0);
}
