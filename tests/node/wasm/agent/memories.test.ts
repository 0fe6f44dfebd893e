import fc from "fast-check";
import { expect, test } from "vitest";
import { core } from "../../../support/core.js";

const { ShortTermMemory, LongTermMemory } = core;

test("a budget of 6 keeps the last two short turns, and a larger one brings the rest back", () => {
  const short = new ShortTermMemory({ tokenBudget: 6, strategy: "drop-oldest" });
  for (const i of [0, 1, 2, 3]) short.add("user", `turn ${i} here`);
  expect(short.window()).toStrictEqual([
    { role: "user", content: "turn 2 here", tokens: 2 },
    { role: "user", content: "turn 3 here", tokens: 2 },
  ]);
  expect(short.runs().map((run) => run.reason)).toEqual(["older", "too-big", "fits"]);
  short.configure({ tokenBudget: 9 });
  expect(short.window()).toEqual(short.turns());
  expect(short.turns(1, 2)[0].content).toBe("turn 1 here");
  expect(short.turns(3, 99)).toHaveLength(1);
  expect(short.turns(9, 2)).toEqual([]);
});

test("the window is the longest run of newest turns under the budget", () => {
  const texts = fc.array(fc.string({ unit: "binary", maxLength: 40, size: "max" }), {
    maxLength: 12,
  });
  const tokens = (text) => Math.max(1, Math.floor([...text].length / 4));
  const total = (run) => run.reduce((sum, text) => sum + tokens(text), 0);
  const property = fc.property(texts, fc.nat(50), (history, tokenBudget) => {
    const short = new ShortTermMemory({ tokenBudget });
    for (const text of history) short.add("user", text);
    const runs = history.map((_, first) => history.slice(first));
    const longest = runs.find((run) => total(run) < tokenBudget) ?? [];
    expect(short.window().map((turn) => turn.content)).toEqual(longest);
    short.dispose();
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test("a tool call and its result stay or go together", () => {
  const short = new ShortTermMemory();
  const toolCalls = [{ id: "c1", name: "look", arguments: "{}" }];
  short.add("assistant", "", { toolCalls });
  short.add("tool", "seen", { toolCallId: "c1" });
  expect(short.window()).toMatchObject([{ toolCalls }, { toolCallId: "c1" }]);
  short.configure({ tokenBudget: 3 });
  expect(short.window()).toEqual([]);
});

test("NUL and a leading BOM survive, and a lone surrogate becomes U+FFFD", () => {
  const short = new ShortTermMemory();
  short.add("user", "\uFEFFa long enough text\0 and more \uD83D");
  expect(short.turns()[0].content).toBe("\uFEFFa long enough text\0 and more \uFFFD");
  expect(core.estimateTokens("\0".repeat(8) + "🙂".repeat(4))).toBe(3);
});

test("recall returns plain hits, and explain adds the working", () => {
  const long = new LongTermMemory();
  const id = long.remember("The capital of France is Paris.");
  const hit = { id, text: "The capital of France is Paris.", score: 1 / Math.sqrt(3) };
  expect(long.recall("capital", { k: 3, method: "words" })).toStrictEqual([hit]);
  expect(long.explain("the capital")).toMatchObject({
    words: ["capital"],
    searched: 1,
    hits: [{ ...hit, sharedWords: ["capital"] }],
  });
});

test("a memory keeps every option, and is stored once however it is typed", () => {
  const long = new LongTermMemory();
  const options = {
    ...{ kind: "episode", time: "2023-05-08T13:56:00Z", speaker: "Ann", source: "chat" },
    ...{ userId: "ann", agentId: "tutor", sessionId: "s1", importance: 0.5, tags: ["music"] },
  };
  const id = long.remember("I play the oboe.", options);
  expect(long.remember("i play the oboe", options)).toBe(id);
  expect(long.list()).toStrictEqual([{ id, text: "I play the oboe.", ...options }]);
});

test("one user's memories are hidden from another, and can be edited and forgotten", () => {
  const long = new LongTermMemory();
  const id = long.remember("green tea", { userId: "ann" });
  expect(long.recall("tea", { userId: "bob" })).toEqual([]);
  expect(long.recall("tea")).toEqual([]);
  expect(long.list({ userId: "bob" })).toEqual([]);
  long.edit(id, "black tea");
  expect(long.recall("tea", { userId: "ann" })[0].text).toBe("black tea");
  expect([long.forget(id), long.forget(id), long.forget("nothing")]).toEqual([true, false, false]);
  expect(long.size).toBe(0);
});

test("statementsIn leaves out guesses, and follows corrections through a list of messages", () => {
  const names = (said) => core.statementsIn(said).map(({ value }) => value);
  expect(names("im tird")).toEqual([]);
  expect(names(["My name is Wanjru", "oops typo, it's Wanjiru", "I'm Kenyan"])).toEqual([
    "Wanjiru",
  ]);
  expect(names(["My name is Sam.", "What is my name?", "Priya"])).toEqual(["Priya"]);
});

test("statementsIn reports what is said about the user alone", () => {
  expect(core.statementsIn("My name is Sam. My sister lives in Oslo.")).toEqual([
    { attribute: "name", value: "Sam", negated: false },
  ]);
});
