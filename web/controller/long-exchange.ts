import type { MemoryAgent } from "../../wasm/api/index.js";
import { throwIfAborted } from "../../wasm/api/model/abort.js";
import type { ChatResult, Settings } from "../../wasm/api/types.js";
import { chatJob, explainJob } from "../jobs/agents.js";
import { type Engine, Task } from "../jobs/task.js";

export async function explainInWorker(
  engine: Engine,
  agent: MemoryAgent,
  reply: number,
  overrides: Partial<Settings> | undefined,
  signal: AbortSignal,
) {
  signal.throwIfAborted();
  const task = new Task(engine, "");
  signal.addEventListener("abort", task.end);
  return task.run(explainJob, agent, reply, overrides).finally(task.end);
}

/** Has the mock answer in a worker. The agent changes only once the whole exchange has come back. */
export async function chatInWorker(
  engine: Engine,
  agent: MemoryAgent,
  message: string,
  signal: AbortSignal,
): Promise<ChatResult> {
  const { journal } = agent;
  const task = new Task(engine, "");
  signal.addEventListener("abort", task.end);
  try {
    for (;;) {
      throwIfAborted(signal);
      const { length } = journal;
      const { trace, lines } = await task.run(chatJob, agent, message);
      // The lines do not fit an agent that the student has changed in the meantime.
      if (journal.length !== length) continue;
      journal.append(lines);
      return { reply: trace.reply, trace };
    }
  } finally {
    task.end();
    throwIfAborted(signal);
  }
}
