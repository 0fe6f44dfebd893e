import type { MemoryAgent } from "../../wasm/api/index.js";

/**
 * Gives an agent's wasm memory back. Each of its memories holds its own handle, which would otherwise
 * wait for garbage collection.
 */
export function release(agent: MemoryAgent): void {
  for (const share of [agent.shortTerm, agent.longTerm, agent]) share.dispose();
}

/** Lends an agent to `use`, and releases it whatever happens. */
export function using<Result>(agent: MemoryAgent, use: (agent: MemoryAgent) => Result): Result {
  try {
    return use(agent);
  } finally {
    release(agent);
  }
}
