/** The mock solves one task in three ways, and everything that is sent to the model is counted. */
import { isQuestion } from "../../../lib/lesson/question-mark.js";
import type { Core, MemoryAgent, Model } from "../../../wasm/api/types.js";
import { memoryFunction } from "../../../lib/models/live/protocol/memory-tool.js";

/** What the user says in one conversation, and asks in the next. */
export interface Task {
  told: string[];
  asked: string[];
}

export interface Outcome {
  way: keyof typeof ways;
  modelCalls: number;
  /** Reads and writes of memory, whoever made them. */
  memoryCalls: number;
  inputTokens: number;
  outputTokens: number;
  /** One for each question. */
  replies: string[];
}

type Way = (agent: MemoryAgent, message: string) => Promise<{ reply: string; memoryCalls: number }>;

const ways = {
  /** Recall before each call, and keep every message that is not a question. */
  async loop(agent, message) {
    const { reply } = await agent.chat(message);
    const keeps = !isQuestion(message);
    if (keeps) agent.longTerm.remember(message);
    return { reply, memoryCalls: keeps ? 2 : 1 };
  },

  async tool(agent, message) {
    agent.configure({ memoryTool: true });
    const { reply, trace } = await agent.chat(message);
    return { reply, memoryCalls: (trace.toolRounds ?? []).flatMap(({ calls }) => calls).length };
  },

  /** The agent's own recall is off, so all that it knows comes through `search` and `add`. */
  async framework(agent, message) {
    const scope = { userId: "student" };
    const hits = await agent.longTerm.search(message, { ...scope, method: "keyword" });
    const { instructions } = agent.settings;
    agent.configure({
      k: 0,
      instructions: [instructions, ...hits.map(({ text }) => text)].join("\n"),
    });
    const { reply } = await agent.chat(message);
    agent.configure({ instructions });
    await agent.longTerm.add(message, scope);
    return { reply, memoryCalls: 2 };
  },
} satisfies Record<string, Way>;

function countedMock(core: Core, outcome: Outcome): Model {
  return {
    name: core.mockModel.name,
    isMock: true,
    async complete(request) {
      const reply = await core.mockModel.complete(request);
      outcome.modelCalls += 1;
      outcome.inputTokens += core.estimateRequest(request);
      if (request.memoryTool)
        outcome.inputTokens += core.estimateTokens(JSON.stringify(memoryFunction));
      outcome.outputTokens += core.estimateRequest({
        messages: [{ role: "assistant", content: reply.text, toolCalls: reply.toolCalls }],
      });
      return reply;
    },
  };
}

async function solve(core: Core, way: Outcome["way"], { told, asked }: Task): Promise<Outcome> {
  const outcome: Outcome = {
    way,
    modelCalls: 0,
    memoryCalls: 0,
    inputTokens: 0,
    outputTokens: 0,
    replies: [],
  };
  const agent = new core.MemoryAgent({ model: countedMock(core, outcome) });
  const say = async (message: string) => {
    const { reply, memoryCalls } = await ways[way](agent, message);
    outcome.memoryCalls += memoryCalls;
    return reply;
  };
  try {
    for (const message of told) await say(message);
    agent.newSession();
    for (const message of asked) outcome.replies.push(await say(message));
    return outcome;
  } finally {
    agent.dispose();
  }
}

export const compareWays = (core: Core, task: Task): Promise<Outcome[]> =>
  Promise.all((Object.keys(ways) as Outcome["way"][]).map((way) => solve(core, way, task)));
