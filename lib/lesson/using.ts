import type { MemoryAgent } from "../../wasm/api/index.js";

/** Lends an agent to `use`, and gives its wasm memory back whatever happens. */
export function using<Result>(agent: MemoryAgent, use: (agent: MemoryAgent) => Result): Result {
  try {
    return use(agent);
  } finally {
    // Each of the agent's memories holds its own handle, which would otherwise wait for garbage
    // collection.
    for (const share of [agent.shortTerm, agent.longTerm, agent]) share.dispose();
  }
}
