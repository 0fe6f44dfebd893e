import type { Core, MemoryAgent } from "../../../wasm/api/index.js";
import type { Trace } from "../../../wasm/api/types.js";
import { newestExchange } from "../goals.js";
import { release, using } from "../using.js";
import type { JournalLines } from "./format.js";
import { type Line, lineAt, mockVersionIn, offsetsOf } from "./lines.js";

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

const isChat = (line: unknown) => ["turns", "exchange", "note"].includes((line as Line).type ?? "");

/**
 * Counts the forged replies in the lines, which replay to `whole`. One agent follows the chat and
 * confirms most replies as it goes, so the journal is replayed again only after another kind of event.
 */
export function countForgedReplies(core: Core, lines: JournalLines, whole: MemoryAgent): number {
  let follower: MemoryAgent | undefined;
  let followed = 0;
  const follow = (offset: number): MemoryAgent => {
    const events = lines.slice(followed + 1, offset + 1);
    if (follower && offset >= followed && events.every(isChat)) {
      for (const { role, content, ...call } of events.flatMap(
        (line) => (line as Line).turns ?? [],
      )) {
        follower.shortTerm.add(role, content, call);
      }
    } else {
      const branch = whole.branch(offset);
      if (follower) release(follower);
      follower = branch;
    }
    followed = offset;
    return follower;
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
