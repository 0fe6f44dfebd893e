import { describe, expect, test } from "vitest";
import { loadCore } from "../../../../../wasm/api/index.js";
import { failureOf, modelFor, protocols, server } from "../../../../support/live-models.js";

const { MemoryAgent } = await loadCore();

describe.each(protocols)("an agent with a live %s model", (provider) => {
  test("sends its window and its recalled facts, and traces what was billed", async () => {
    const agent = new MemoryAgent({ model: modelFor(provider) });
    agent.longTerm.remember("The user name is Ada.");
    await agent.chat("Good morning.");
    const { reply, trace } = await agent.chat("What is my name?");
    expect(reply).toBe("Hello there, Ada.");
    expect(trace).toMatchObject({ model: "made-up-large", usage: { outputTokens: 3 } });
    expect(server.chats[1].text).toContain("Good morning.");
    expect(agent.saveState() + agent.journal.text()).not.toContain(server.key);
  });

  test.each([
    ["cut-short", { then: "close" }],
    ["overloaded", { then: "error" }],
    ["empty-reply", { pieces: [] }],
  ])("is unchanged by a reply that fails as %s", async (code, step) => {
    const agent = new MemoryAgent({ model: modelFor(provider) });
    await agent.chat("My name is Sam.");
    const before = agent.saveState();
    server.script(step);
    expect((await failureOf(agent.chat("And?"))).code).toBe(code);
    expect(agent.saveState()).toBe(before);
  });

  test("makes a valid request at every budget", async () => {
    const agent = new MemoryAgent({ model: modelFor(provider) });
    for (let tokenBudget = 1; tokenBudget <= 20; tokenBudget++) {
      agent.configure({ tokenBudget });
      server.script({ thinking: "Hmm." });
      await agent.chat("My name is Sam.");
    }
    expect(server.chats.map(({ status }) => status)).toEqual(Array(20).fill(200));
  });
});
