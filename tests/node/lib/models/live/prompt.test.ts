import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { validPrompt } from "../../../../../lib/models/live/protocol/prompt.js";
import { ask, modelFor, protocols, server } from "../../../../support/live-models.js";

const user = (content) => ({ role: "user", content });
const assistant = (content) => ({ role: "assistant", content });
const call = { id: "1", name: "clock", arguments: "{}" };

test("a valid request is sent as it is", () => {
  const request = ask("And?", [user("Hi"), assistant("Hello ")]);
  expect(validPrompt(request)).toEqual({
    prompt: { system: request.system, messages: request.messages },
    adjustments: [],
  });
});

test("a window that starts with a reply keeps what that reply says", () => {
  const { prompt, adjustments } = validPrompt(ask("Who?", [assistant("You are Sam.")]));
  expect(prompt.messages.slice(1)).toEqual([assistant("You are Sam."), user("Who?")]);
  expect(adjustments).toEqual([{ kind: "leading-assistant", count: 1 }]);
});

test("imported system, tool and empty turns are each adjusted and counted", () => {
  const { prompt, adjustments } = validPrompt(
    ask("Thanks", [
      { role: "system", content: "Speak French." },
      user("Time?"),
      { ...assistant(""), toolCalls: [call] },
      { role: "tool", content: "noon", toolCallId: "1" },
      assistant(" "),
    ]),
  );
  expect(prompt).toEqual({
    system: "Be brief.\n\nSpeak French.",
    messages: [
      user("Time?"),
      assistant("[Tool call] clock {}"),
      user("[Tool result] noon\n\nThanks"),
    ],
  });
  expect(adjustments).toEqual([
    { kind: "system-turn", count: 1 },
    { kind: "tool-turn", count: 2 },
    { kind: "empty-turn", count: 1 },
    { kind: "merged-turns", count: 1 },
  ]);
});

describe.each(protocols)("the strict %s server", (provider) => {
  const text = fc.constantFrom("", " \n", "\u200b", "\ud83e", "ñ日本🧠", "plain words");
  const message = fc.record(
    {
      role: fc.constantFrom("system", "user", "assistant", "tool"),
      content: text,
      toolCalls: fc.constantFrom([], [call]),
    },
    { requiredKeys: ["role", "content"] },
  );

  test("takes whatever a window holds, and gets all of its words", async () => {
    const model = modelFor(provider);
    const count = (value) => JSON.stringify(value).split(/plain words|日本/).length;
    const property = fc.asyncProperty(text, fc.array(message), async (system, messages) => {
      await model.complete({ purpose: "reply", system, messages });
      expect(count(server.chats.at(-1).body)).toBe(count([system, messages]));
    });
    await fc.assert(property, { seed: 5, numRuns: 150 });
  }, 60_000);

  test.each([
    [200, {}],
    [400, { temperature: 0 }],
    [400, { messages: [user(" ")] }],
    [400, { messages: [user("\ud83e")] }],
    [400, { messages: [assistant("a"), user("b")] }],
    [400, { messages: [user("a"), assistant("b")] }],
    [400, { messages: [user("a"), { role: "system", content: "b" }, user("c")] }],
    [400, { messages: [user("a"), { role: "tool", content: "b" }, user("c")] }],
    [404, { model: "gone" }],
  ])("answers %i to %j", async (status, change) => {
    const isOpenAi = provider === "openai";
    const response = await fetch(`${server.url}/v1/${isOpenAi ? "chat/completions" : "messages"}`, {
      method: "POST",
      headers: { authorization: "Bearer test-key", ...(!isOpenAi && { "anthropic-version": "1" }) },
      body: JSON.stringify({
        model: server.models[0],
        max_tokens: 9,
        messages: [user("a")],
        ...change,
      }),
    });
    expect(response.status).toBe(status);
  });
});
