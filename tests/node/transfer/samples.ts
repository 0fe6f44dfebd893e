import { readdirSync, readFileSync } from "node:fs";

const folder = new URL("../../samples/", import.meta.url);

/** One small file for each importer, by its name. */
export const samples = Object.fromEntries(
  readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder), "utf8")]),
);

export const spoken = (choice) => choice.messages.map(({ role, content }) => `${role}: ${content}`);

/** An agent that has been through every kind of change, and whose checkpoint has every field. */
export async function busyAgent(core) {
  const agent = new core.MemoryAgent();
  const { shortTerm, longTerm } = agent;
  await agent.chat("An earlier session.");
  agent.newSession();
  agent.configure({ tokenBudget: 60, k: 2 });
  longTerm.remember("The user name is Zoë 🦎.");
  longTerm.edit(longTerm.remember("I live in Leeds."), "I live in Porto.");
  longTerm.forget(longTerm.remember("The locker code is 4417."));
  longTerm.remember("我的猫叫豆豆", {
    kind: "fact",
    time: "2026-01-05T09:00:00Z",
    userId: "ann",
    agentId: "tutor",
    sessionId: "one",
    speaker: "Ann",
    importance: 0.1,
    tags: ["pets"],
    source: "chat",
  });
  shortTerm.add("assistant", "", { toolCalls: [{ id: "c1", name: "sky", arguments: "{}" }] });
  shortTerm.add("tool", "dry ☀️", { toolCallId: "c1" });
  await agent.chat("What is my name?");
  agent.note("did", "resume");
  return agent;
}
