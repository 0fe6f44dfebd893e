import type { MemoryAgent, Trace } from "../../../wasm/api/types.js";
import { holdsText } from "./actions.js";
import type { LongTermCondition } from "./types.js";

type Wanted<Key extends keyof LongTermCondition> = NonNullable<LongTermCondition[Key]>;

export const leastWanted = ({ atLeast, atMost }: Wanted<"memories">): number =>
  atLeast ?? (atMost === undefined ? 1 : 0);

export function hasMemories(wanted: Wanted<"memories">, agent: MemoryAgent): boolean {
  const { containing = "", atMost, atLeast = leastWanted(wanted), ...filter } = wanted;
  const { length } = agent.longTerm.list(filter).filter(({ text }) => holdsText(text, containing));
  return length >= atLeast && length <= (atMost ?? length);
}

export function hasRecalled(wanted: Wanted<"recalled">, trace: Trace | undefined): boolean {
  const { holds = [], lacks = [], asking = "", userId, read } = wanted;
  // A redacted trace has lost memories that its prompt really held.
  if (!trace || (trace.redacted && holds.length + lacks.length > 0)) return false;
  const isThere = (text: string) =>
    trace.parts.some((part) => part.kind === "memory" && holdsText(part.text, text));
  return (
    holdsText(trace.message, asking) &&
    (!read || read === trace.recall.read) &&
    (!userId || userId === trace.written.userId) &&
    holds.every(isThere) &&
    !lacks.some(isThere)
  );
}
