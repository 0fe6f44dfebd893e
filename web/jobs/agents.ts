import { release, using } from "../../lib/lesson/using.js";
import type { MemoryAgent } from "../../wasm/api/index.js";
import type { Settings } from "../../wasm/api/types.js";
import { job } from "./job.js";

export const checkpointJob = job("checkpoint", (_, agent: MemoryAgent) => agent.saveState());

export const explainJob = job(
  "explain",
  (_, agent: MemoryAgent, reply: number, overrides?: Partial<Settings>) =>
    agent.explain(reply, overrides),
);

/** The journal that the agent would have after forgetting these memories, and how many would go. */
export const forgetJob = job("forget", ({ core }, journal: string, ids: string[]) =>
  using(core.MemoryAgent.replay(journal), (agent) => {
    const count = agent.longTerm.forget(ids);
    return { count, journal: agent.journal.text() };
  }),
);

/** An exchange with the mock, as its trace and the lines that it would add to the agent's journal. */
export const chatJob = job("chat", async (_, agent: MemoryAgent, message: string) => {
  const { length } = agent.journal;
  const copy = agent.branch(length);
  try {
    const { trace } = await copy.chat(message);
    return { trace, lines: copy.journal.text(length) };
  } finally {
    release(copy);
  }
});
