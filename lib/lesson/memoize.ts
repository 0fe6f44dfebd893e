import type { MemoryAgent } from "../../wasm/api/index.js";

/**
 * Keeps what `compute` finds in an agent until that agent changes, which its journal tells.
 * The page asks on every redraw, and an answer can cost a pass over the whole history.
 */
export function memoize<Value>(compute: (agent: MemoryAgent) => Value) {
  const known = new WeakMap<MemoryAgent, { moment: string; value: Value }>();
  return (agent: MemoryAgent): Value => {
    const moment = `${agent.journal.revision}/${agent.journal.length}`;
    let entry = known.get(agent);
    if (entry?.moment !== moment) known.set(agent, (entry = { moment, value: compute(agent) }));
    return entry.value;
  };
}
