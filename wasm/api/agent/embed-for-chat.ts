import type { MemoryAgent } from "./types.js";
import { needsVectors } from "../recall/needs-vectors.js";

/** Makes the vectors that the agent's recall will need. Without an embedder it uses `words`. */
export async function embedForChat(agent: MemoryAgent, message: string, signal?: AbortSignal) {
  const { method } = agent.settings;
  if (!needsVectors(method) || !agent.longTerm.embedder || typeof message !== "string") return;
  await agent.longTerm.search(message, { method, k: 0, signal });
}
