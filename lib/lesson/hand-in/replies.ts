import type { Core, MemoryAgent } from "../../../wasm/api/index.js";
import type { Trace } from "../../../wasm/api/types.js";
import { newestExchange } from "../goals.js";
import { release, using } from "../using.js";
import type { JournalLines } from "./format.js";
import { type Line, lineAt, mockVersionIn, offsetsOf, textOf } from "./lines.js";

/** A reply can cost a replay of its own, so a very long chat is checked at its end only. */
const repliesChecked = 100;

/** Whether the replay recalls just what the exchange recalled when it took place. */
export const recallsAsRecorded = (trace: Trace, exchange: Line): boolean =>
  trace.recall.hits.map(({ id }) => id).join() === (exchange.recalled ?? []).join();

/** Whether today's mock, given the prompt of the newest reply, says something else. */
export function differsFromMock(agent: MemoryAgent, trace: Trace): boolean {
  const again = agent.explain(agent.shortTerm.length - 1, { tokenBudget: trace.tokenBudget });
  return again?.reply !== trace.reply;
}

/**
 * Whether the newest reply is in the name of today's mock, which does not give it. Only the version
 * that wrote a reply can check it, and only with the same prompt.
 */
export function isForged(core: Core, agent: MemoryAgent, exchange: Line): boolean {
  const trace = mockVersionIn(exchange) === core.mockModel.version && newestExchange(agent);
  return trace ? recallsAsRecorded(trace, exchange) && differsFromMock(agent, trace) : false;
}

/**
 * Counts the forged replies in the lines, which replay to `whole`. One agent follows the journal and
 * confirms most replies as it goes, so only the others cost a replay of their own.
 */
export function countForgedReplies(core: Core, lines: JournalLines, whole: MemoryAgent): number {
  let follower: MemoryAgent | undefined;
  const follow = (offset: number): MemoryAgent => {
    if (follower && offset >= follower.journal.length) {
      follower.journal.append(textOf(lines.slice(follower.journal.length + 1, offset + 1)));
      return follower;
    }
    const branch = whole.branch(offset);
    if (follower) release(follower);
    return (follower = branch);
  };
  const isConfirmed = (offset: number, { basis = 0 }: Line) => {
    const written = lines.slice(basis + 1, offset).flatMap((line) => (line as Line).turns ?? []);
    const [message, reply, ...others] = written;
    if (!message || !reply || others.length > 0) return false;
    return follow(basis).preview(message.content).reply === reply.content;
  };

  try {
    return offsetsOf("exchange", lines)
      .slice(-repliesChecked)
      .filter((offset) => {
        const exchange = lineAt(lines, offset);
        if (mockVersionIn(exchange) !== core.mockModel.version) return false;
        if (isConfirmed(offset, exchange)) return false;
        return using(whole.branch(offset), (then) => isForged(core, then, exchange));
      }).length;
  } finally {
    if (follower) release(follower);
  }
}
