import type { MemoryAgent, Trace } from "../../../wasm/api/types.js";
import { otherSetting, type Shortfall, untried } from "../shortfall.js";
import { holdsText } from "./actions.js";
import type { LongTermCondition } from "./types.js";

type Wanted<Key extends keyof LongTermCondition> = NonNullable<LongTermCondition[Key]>;

export const leastWanted = ({ atLeast, atMost }: Wanted<"memories">): number =>
  atLeast ?? (atMost === undefined ? 1 : 0);

export function memories(wanted: Wanted<"memories">, agent: MemoryAgent): Shortfall | undefined {
  const { containing = "", atMost = Infinity, atLeast = leastWanted(wanted), ...filter } = wanted;
  const found = agent.longTerm.list(filter).filter(({ text }) => holdsText(text, containing));
  if (found.length < atLeast) {
    return {
      reason: "fewMemories",
      slots: { found: found.length, count: atLeast },
      filter: wanted,
    };
  }
  const extra = found[atMost];
  return extra && { reason: "extraMemory", slots: { text: extra.text }, filter: wanted };
}

export function daysAhead(wanted: number, { longTerm }: MemoryAgent): Shortfall | undefined {
  const actual = longTerm.rules.daysAhead ?? 0;
  if (actual < wanted) return { reason: "daysAhead", slots: { actual, wanted } };
}

export function held(trace: Trace | undefined): Shortfall | undefined {
  if (!trace) return untried;
  const { held = [], write = "manual" } = trace.written;
  if (held.length === 0) return { reason: write === "manual" ? "notWritten" : "notHeld" };
}

export function recalled(
  wanted: Wanted<"recalled">,
  trace: Trace | undefined,
): Shortfall | undefined {
  if (!trace) return untried;
  const { holds = [], lacks = [], asking = "", userId, read } = wanted;
  if (userId && userId !== trace.written.userId) {
    return otherSetting("userId", trace.written.userId, userId);
  }
  if (read && read !== trace.recall.read) return otherSetting("read", trace.recall.read, read);
  // A redacted trace has lost memories that its prompt really held.
  if (trace.redacted && holds.length + lacks.length > 0) return { reason: "notAsked" };
  if (!holdsText(trace.message, asking)) return { reason: "asking", slots: { text: asking } };

  const isThere = (text: string) =>
    trace.parts.some((part) => part.kind === "memory" && holdsText(part.text, text));
  const unwanted = lacks.find(isThere);
  if (unwanted !== undefined) return { reason: "promptHolds", slots: { text: unwanted } };
  const absent = holds.find((text) => !isThere(text));
  if (absent !== undefined) return { reason: "promptLacks", slots: { text: absent } };
}
