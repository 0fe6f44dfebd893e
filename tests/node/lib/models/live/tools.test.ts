import { describe, expect, test } from "vitest";
import { create, toolCall } from "../../../../support/memory-calls.js";
import { core } from "../../../../support/core.js";
import { failureOf, modelFor, protocols, server } from "../../../../support/live-models.js";

const agentOn = (provider) => new core.MemoryAgent({ memoryTool: true, model: modelFor(provider) });
const statuses = () => [...new Set(server.chats.map(({ status }) => status))];
const paths = (agent) => agent.files.list().map(({ path }) => path);

describe.each(protocols)("%s", (provider) => {
  test("runs calls in order, returns each result, and stores only the message and the reply", async () => {
    const agent = agentOn(provider);
    const view = { command: "view", path: "/memories/a" };
    server.script(
      {
        thinking: "Hm.",
        pieces: ["One moment."],
        calls: [toolCall("a", create("a", "ñ🧠")), toolCall("b", view)],
        splitAt: 700,
      },
      { thinking: "", calls: [toolCall("c", create("a"))] },
      { pieces: ["Done."] },
    );
    let streamed = "";
    const { reply } = await agent.chat("Hello.", { onText: (piece) => (streamed += piece) });
    await agent.chat("Again.");

    expect([reply, streamed, statuses()]).toEqual(["Done.", "One moment.\n\nDone.", [200]]);
    expect(agent.files.list()).toEqual([{ path: "/memories/a", text: "ñ🧠" }]);
    const [, second, third, next] = server.chats;
    expect(second.text).toContain("1\\tñ🧠");
    expect(second.text).toContain("Hm.");
    expect(third.text).toMatch(provider === "anthropic" ? /"is_error":true/ : /"Error: /);
    expect(next.text).not.toMatch(/Hm\.|One moment|tool_use|tool_calls/);
  });

  test("answers a call whose arguments are not JSON with an error that the server accepts", async () => {
    const agent = agentOn(provider);
    server.script({ calls: [{ id: "a", name: "memory", arguments: '{"command":' }] });
    const { trace } = await agent.chat("Hello.");
    expect([trace.toolRounds[0].results[0].isError, statuses()]).toEqual([true, [200]]);
  });

  test("tells apart calls that share an id", async () => {
    const agent = agentOn(provider);
    server.script({ calls: [toolCall("same", create("a")), toolCall("same", create("b"))] });
    await agent.chat("Hello.");
    expect([paths(agent), statuses()]).toEqual([["/memories/a", "/memories/b"], [200]]);
  });

  test.each([
    [{ stop: provider === "anthropic" ? "max_tokens" : "length" }, "call-cut-off"],
    [{ then: "close" }, "cut-short"],
    [{ then: "error" }, "overloaded"],
  ])("never runs a call that ends with %j, though its arguments parse", async (ending, code) => {
    const agent = agentOn(provider);
    server.script({ calls: [toolCall("a", create("a"))], ...ending });
    expect((await failureOf(agent.chat("Hello."))).code).toBe(code);
    expect([paths(agent), server.chats.length]).toEqual([[], 1]);
  });

  test("keeps an echoed key out of the files and the journal", async () => {
    server.key = "CANARY-1234567890";
    const agent = agentOn(provider);
    server.script({ calls: [toolCall("a", create("a", `key ${server.key}`))] });
    await agent.chat("Hello.");
    expect(paths(agent)).toEqual(["/memories/a"]);
    expect(agent.journal.text()).not.toContain("CANARY");
  });

  test("declares the tool only when the setting is on", async () => {
    const agent = agentOn(provider);
    await agent.chat("Hello.");
    agent.configure({ memoryTool: false });
    await agent.chat("Hello.");
    const declared =
      provider === "anthropic"
        ? { type: "memory_20250818", name: "memory" }
        : { type: "function", function: { name: "memory" } };
    expect(server.chats.map(({ body }) => body.tools)).toMatchObject([[declared], undefined]);
  });
});

test.each([
  [
    "whose prompt was rebuilt",
    (request) => ({ ...request, system: "Changed." }),
    /bound to a different/,
  ],
  [
    "that lost its thinking",
    (request) => ({ ...request, rounds: [{ ...request.rounds[0], verbatim: [] }] }),
    /must start with its thinking/,
  ],
])("the strict server refuses a loop %s", async (_, spoil, words) => {
  const live = modelFor("anthropic");
  const model = {
    name: "careless",
    complete: (request) => live.complete(request.rounds ? spoil(request) : request),
  };
  server.script({ thinking: "Hm.", calls: [toolCall("a", create("a"))] });
  const agent = new core.MemoryAgent({ memoryTool: true, model });
  await expect(agent.chat("Hello.")).rejects.toThrow(words);
});
