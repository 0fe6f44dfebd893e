import { expect, test } from "vitest";
import { MemoryLabError } from "../../../../wasm/api/index.js";
import { core, heldModel } from "../../../support/core.js";

const { MemoryAgent, LongTermMemory, ShortTermMemory } = core;

test("the mock answers from the window, and the trace points at the answer", async () => {
  const agent = new MemoryAgent();
  await agent.chat("🙂 Hello. My name is Sam.");
  const pieces = [];
  const { reply, trace } = await agent.chat("What is my name?", {
    onText: (text) => pieces.push(text),
  });
  expect([reply, ...pieces]).toEqual(["Sure: your name is Sam.", "Sure: your name is Sam."]);
  const [{ part, start, end }] = trace.used;
  expect(trace.parts[part].text.slice(start, end)).toBe("Sam");
  expect(trace.tokens.total).toBe(trace.parts.reduce((sum, { tokens }) => sum + tokens, 0));
  expect(trace.written.turns).toEqual([2, 3]);
});

test("a second agent on the same store answers from a recalled fact", async () => {
  const longTerm = new LongTermMemory();
  const memoryId = new MemoryAgent({ longTerm }).longTerm.remember(
    "The user name is Sam and loves hiking.",
  );
  const { reply, trace } = await new MemoryAgent({ longTerm }).chat(
    "What is my name and what do I enjoy?",
  );
  expect(reply).toBe("Sure: your name is Sam, and you enjoy hiking.");
  const [{ part, start, end }] = trace.used;
  expect(trace.parts[part].memoryId).toBe(memoryId);
  expect(trace.parts[part].text.slice(start, end)).toBe("Sam");
  expect(new MemoryAgent({ longTerm, userId: "bob" }).preview("my name").recall.hits).toEqual([]);
});

test("an agent given a conversation takes its budget, and shares later changes", () => {
  const shortTerm = new ShortTermMemory({ tokenBudget: 6 });
  const agent = new MemoryAgent({ shortTerm });
  expect(agent.settings.tokenBudget).toBe(6);
  agent.configure({ tokenBudget: 9 });
  expect(shortTerm.settings.tokenBudget).toBe(9);
});

test("a preview changes nothing, and matches the chat that follows", async () => {
  const agent = new MemoryAgent();
  await agent.chat("My name is Sam.");
  const before = agent.journal.text();
  expect(agent.preview("", { tokenBudget: 0 }).tokens.history).toBe(0);
  const preview = agent.preview("What is my name?");
  expect(agent.journal.text()).toBe(before);
  expect((await agent.chat("What is my name?")).trace).toEqual(preview);
});

test("overlapping chats queue, and each sees the one before", async () => {
  const model = heldModel();
  const agent = new MemoryAgent({ model });
  const chats = [agent.chat("one"), agent.chat("two")];
  await model.called(1);
  model.calls[0].resolve({ text: "first" });
  await model.called(2);
  model.calls[1].resolve({ text: "second" });
  await Promise.all(chats);
  expect(model.calls[1].request.messages.map(({ content }) => content)).toEqual([
    "one",
    "first",
    "two",
  ]);
});

test.each([
  ["model-failed", () => Promise.reject(new Error("down"))],
  ["rate-limited", () => Promise.reject(new MemoryLabError("rate-limited", "Wait."))],
  ["empty-reply", async () => ({ text: " \n" })],
  ["invalid-argument", async () => undefined],
  ["too-large", async () => ({ text: "x".repeat(2 ** 20 + 1) })],
])("a chat that ends in %s changes nothing, and the next one works", async (code, complete) => {
  const agent = new MemoryAgent();
  await expect(agent.chat("Hello", { model: { name: "bad", complete } })).rejects.toMatchObject({
    code,
  });
  expect(agent.journal.length).toBe(0);
  expect((await agent.chat("Hello")).trace.written.turns).toEqual([0, 1]);
});

test("an abort ends a chat at once, even if the model takes no notice", async () => {
  const model = heldModel();
  const agent = new MemoryAgent({ model });
  const stop = new AbortController();
  const chat = agent.chat("one", { signal: stop.signal });
  await model.called(1);
  stop.abort();
  await expect(chat).rejects.toMatchObject({ code: "aborted" });
  model.calls[0].resolve({ text: "late" });
  agent.model = undefined;
  expect((await agent.chat("two")).trace.written.turns).toEqual([0, 1]);
});

test("a chat aborted in the queue does not let the next one jump ahead", async () => {
  const model = heldModel();
  const agent = new MemoryAgent();
  const first = agent.chat("one", { model });
  const second = agent.chat("two", { signal: AbortSignal.abort() });
  const third = agent.chat("three");
  await expect(second).rejects.toMatchObject({ code: "aborted" });
  await model.called(1);
  model.calls[0].resolve({ text: "first" });
  await first;
  expect((await third).trace.written.turns).toEqual([2, 3]);
});

test("explain gives the recorded exchange, and a what-if gives the mock's", async () => {
  const usage = { inputTokens: 20, outputTokens: 2 };
  const agent = new MemoryAgent();
  await agent.chat("My name is Sam.");
  agent.model = { name: "live", complete: async () => ({ text: "Sam!", usage }) };
  const { trace } = await agent.chat("What is my name?");
  agent.configure({ tokenBudget: 1 });

  expect(trace).toMatchObject({ model: "live", usage, used: [] });
  expect(agent.explain(3)).toEqual(trace);
  expect(agent.explain(3, { k: 1 })).toMatchObject({
    reply: "Sure: your name is Sam.",
    tokenBudget: 120,
  });
  expect(MemoryAgent.loadState(agent.saveState()).explain(3)).toBeUndefined();
  agent.newSession();
  expect(agent.explain(3)).toBeUndefined();
});

test("a branch goes back to before an exchange, with the notes made until then", async () => {
  const agent = new MemoryAgent();
  await agent.chat("My name is Sam.");
  agent.note("step", "2");
  await agent.chat("My name is Ann.");
  agent.note("step", "3");
  const branch = agent.branch(agent.journal.offsetBefore(2));
  expect(branch.journal.notes()).toEqual([{ name: "step", value: "2" }]);
  expect((await branch.chat("What is my name?")).reply).toBe("Sure: your name is Sam.");
  expect(agent.journal.offsetBefore(4)).toBeUndefined();
});

test("forgetting through a shared store redacts every agent's journal", async () => {
  const longTerm = new LongTermMemory();
  const id = longTerm.remember("The locker holds a zither.");
  const agent = new MemoryAgent({
    longTerm,
    model: { name: "terse", complete: async () => ({ text: "Yes." }) },
  });
  await agent.chat("Is there a locker?");
  longTerm.forget(id);
  expect(agent.journal.text()).not.toContain("zither");
  expect(agent.journal.revision).toBe(1);
  expect(agent.explain(1).redacted).toBe(true);
});

test.each([undefined, core.mockModel])(
  "a listener that throws fails the chat alike",
  async (model) => {
    const agent = new MemoryAgent({ model });
    const onText = () => {
      throw new Error("no room");
    };
    await expect(agent.chat("Hello.", { onText })).rejects.toMatchObject({ code: "model-failed" });
    expect(agent.shortTerm.length).toBe(0);
  },
);

test("a request's estimate counts its system prompt, its messages and its tool rounds", () => {
  const text = (tokens) => "x".repeat(4 * tokens);
  const calls = [{ id: "1", name: "list", arguments: `"${"x".repeat(10)}"` }];
  const messages = [{ role: "user", content: text(20) }];
  const results = [{ content: text(5000), isError: false }];
  const rounds = [{ text: text(300), calls, results, verbatim: { thinking: text(9) } }];
  expect(core.estimateRequest({ messages })).toBe(20);
  expect(core.estimateRequest({ system: text(1), messages, rounds })).toBe(5325);
});
