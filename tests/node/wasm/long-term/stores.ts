import { core } from "../../../support/core.js";

export const textsOf = (memories) => memories.map(({ text }) => text);

/** A store that has been told each text as a fact, in order. */
export function storeOf(...facts) {
  const store = new core.LongTermMemory();
  for (const text of facts) store.remember(text, { kind: "fact" });
  return store;
}

export async function agentAfter(options, ...messages) {
  const agent = new core.MemoryAgent(options);
  for (const message of messages) await agent.chat(message);
  return agent;
}

/** The lines of memory that a message would get. */
export const recalledFor = (agent, message, overrides?) =>
  textsOf(agent.preview(message, overrides).parts.filter(({ kind }) => kind === "memory"));
