import type { Core, MemoryAgent } from "../../../wasm/api/index.js";
import type { Trace } from "../../../wasm/api/types.js";
import { newestExchange } from "../goals.js";
import { using } from "../using.js";
import type { JournalLines } from "./format.js";
import { type Line, lineAt, offsetsOf } from "./lines.js";

/** A reply can cost a replay of its own, so a very long chat is checked at its end only. */
const repliesChecked = 100;

/** What was made before the mock had a version is of version 1. */
export const mockVersionOf = ({ mockModel }: Core): number =>
  (mockModel as { version?: number }).version ?? 1;

export const isOfOtherMock = (core: Core, exchange: Line): boolean =>
  (exchange.mockVersion ?? 1) !== mockVersionOf(core);

/** Whether the replay recalls just what the exchange recalled when it took place. */
export const recallsAsRecorded = (trace: Trace, exchange: Line): boolean =>
  trace.recall.hits.map(({ id }) => id).join() === (exchange.recalled ?? []).join();

/** Whether the newest reply is in the mock's name, although today's mock answers its prompt otherwise. */
export function differsFromMock(agent: MemoryAgent, exchange: Line): boolean {
  const trace = newestExchange(agent);
  if (trace?.model !== "mock" || trace.redacted) return false;
  const again = agent.explain(agent.shortTerm.length - 1, { tokenBudget: trace.tokenBudget });
  return again?.reply !== trace.reply && recallsAsRecorded(trace, exchange);
}

export interface OddReplies {
  /** Replies in the name of today's mock that it does not give. */
  forged: number;
  /** Replies that today's mock does not give, but that another version of it may have given. */
  ofOtherMock: number;
}

/** Compares the replies in the lines with the mock's. `whole` is the agent that the lines replay to. */
export function oddReplies(core: Core, lines: JournalLines, whole: MemoryAgent): OddReplies {
  const odd = offsetsOf("exchange", lines)
    .slice(-repliesChecked)
    .filter((offset) =>
      using(whole.branch(offset), (then) => differsFromMock(then, lineAt(lines, offset))),
    );
  const ofOtherMock = odd.filter((offset) => isOfOtherMock(core, lineAt(lines, offset))).length;
  return { forged: odd.length - ofOtherMock, ofOtherMock };
}
