/**
 * Plays the chats in the file that MEMORY_LAB_CHATS names, and counts the answered questions. It
 * prints every reply and every retirement, so that a reader can label the false ones.
 */
import { readFileSync } from "node:fs";
import { loadCore, type Core, type MemoryAgent } from "../../wasm/api/index.js";
import { header, row } from "./figures.js";

interface Message {
  text: string;
  /** A question has the strings that a right reply holds, or null if the chat has no answer. */
  answer?: string[] | null;
}

interface Chat {
  id: string;
  messages: Message[];
}

const setups = ["conversation", "store"] as const;
type Setup = (typeof setups)[number];

const quoted = (text: string) => JSON.stringify(text);

/** A question goes to a copy of the agent, so that the chat itself stays in one session. */
async function askInNewSession(core: Core, agent: MemoryAgent, text: string): Promise<string> {
  const copy = core.MemoryAgent.loadState(agent.saveState());
  copy.newSession();
  const { trace } = await copy.chat(text);
  copy.dispose();
  return trace.reply;
}

/** Returns, for each question that has an answer, whether the reply gave it. */
async function play(core: Core, chat: Chat, setup: Setup): Promise<boolean[]> {
  const write = setup === "store" ? "selective" : "manual";
  const agent = new core.MemoryAgent({ tokenBudget: 100_000, write });
  const results: boolean[] = [];
  console.log(`\n### ${chat.id}, ${setup}\n`);
  for (const { text, answer } of chat.messages) {
    const before = agent.longTerm.list();
    const reply =
      setup === "store" && answer !== undefined
        ? await askInNewSession(core, agent, text)
        : (await agent.chat(text)).trace.reply;
    const isAnswered = answer?.every((part) => reply.toLowerCase().includes(part.toLowerCase()));
    if (isAnswered !== undefined) results.push(isAnswered);
    console.log(`${isAnswered === false ? "MISSED " : ""}${quoted(text)} -> ${quoted(reply)}`);

    const live = new Set(agent.longTerm.list().map(({ id }) => id));
    const retired = new Set(agent.longTerm.list({ status: "retired" }).map(({ id }) => id));
    for (const { id, text: lost } of before.filter(({ id }) => !live.has(id))) {
      console.log(`  ${retired.has(id) ? "RETIRED" : "FORGOTTEN"} ${quoted(lost)}`);
    }
  }
  agent.dispose();
  return results;
}

export default async function (): Promise<void> {
  const file = process.env.MEMORY_LAB_CHATS;
  if (!file) return console.log("Set MEMORY_LAB_CHATS to a file of chats to run this benchmark.");
  const core = await loadCore();
  const chats = JSON.parse(readFileSync(file, "utf8")) as Chat[];
  const results: Record<Setup, boolean[]> = { conversation: [], store: [] };
  for (const chat of chats) {
    for (const setup of setups) results[setup].push(...(await play(core, chat, setup)));
  }
  console.log();
  header("Setup", "Replies", "Questions with an answer", "Answered");
  const replies = chats.flatMap(({ messages }) => messages).length;
  for (const setup of setups) {
    row(setup, replies, results[setup].length, results[setup].filter(Boolean).length);
  }
}
