import type { MemoryAgent, Trace } from "../../../wasm/api/types.js";
import { holdsText } from "./actions.js";
import type { LongTermCondition } from "./types.js";

type Wanted<Key extends keyof LongTermCondition> = NonNullable<LongTermCondition[Key]>;

export function hasMemories(wanted: Wanted<"memories">, agent: MemoryAgent): boolean {
  const { containing = "", atMost, atLeast = atMost === undefined ? 1 : 0, ...filter } = wanted;
  const { length } = agent.longTerm.list(filter).filter(({ text }) => holdsText(text, containing));
  return length >= atLeast && length <= (atMost ?? length);
}

export function hasRecalled(wanted: Wanted<"recalled">, trace: Trace | undefined): boolean {
  // A redacted trace has lost memories that its prompt really held.
  if (!trace || trace.redacted) return false;
  const { holds = [], lacks = [], asking = "", userId, read } = wanted;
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
