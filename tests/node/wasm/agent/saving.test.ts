import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { core, refusalOf } from "../../../support/core.js";

const { MemoryAgent, LongTermMemory } = core;
const fixture = (name) =>
  readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url), "utf8");

const text = fc
  .array(
    fc.oneof(
      fc.constantFrom("My name is Sam. ", "name ", "\0", "\uD800", '"\\\n'),
      fc.string({ unit: "binary" }),
    ),
    { maxLength: 3 },
  )
  .map((pieces) => `x ${pieces.join("")}`);
const importance = fc.double({ min: 0, noNaN: true, noDefaultInfinity: true });
const change = fc.oneof(
  text.map((message) => (agent) => agent.chat(message)),
  fc.tuple(text, importance).map(
    ([fact, importance]) =>
      (agent) =>
        agent.longTerm.remember(fact, { importance }),
  ),
  fc.nat(3).map((number) => (agent) => agent.longTerm.forget(`m${number}`)),
  text.map(
    (fact) => (agent) =>
      agent.longTerm
        .list()
        .slice(0, 1)
        .forEach(({ id }) => agent.longTerm.edit(id, fact)),
  ),
  text.map((content) => (agent) => agent.shortTerm.add("assistant", content)),
  fc
    .record({ tokenBudget: fc.nat(60), instructions: text, k: fc.nat(4) })
    .map((settings) => (agent) => agent.configure(settings)),
  fc.constant((agent) => agent.newSession()),
);
const changes = fc.array(change, { maxLength: 25, size: "max" });

test("save, load, save gives the same bytes and the same next prompt", async () => {
  const property = fc.asyncProperty(changes, text, async (steps, message) => {
    const agent = new MemoryAgent();
    for (const step of steps) await step(agent);
    const loaded = MemoryAgent.loadState(agent.saveState());
    expect(loaded.saveState()).toBe(agent.saveState());
    expect(loaded.preview(message)).toEqual(agent.preview(message));
    const store = agent.longTerm.saveState();
    expect(LongTermMemory.loadState(store).saveState()).toBe(store);
  });
  await fc.assert(property, { seed: 3, numRuns: 60 });
});

test("a journal saved piece by piece replays to the original", async () => {
  const property = fc.asyncProperty(changes, async (steps) => {
    const agent = new MemoryAgent();
    const { journal } = agent;
    let saved = journal.text();
    for (const step of steps) {
      const { length, revision } = journal;
      await step(agent);
      saved = journal.revision === revision ? saved + journal.text(length) : journal.text();
    }
    const replayed = MemoryAgent.replay(saved);
    expect(replayed.journal.text()).toBe(journal.text());
    expect(replayed.saveState()).toBe(agent.saveState());
    for (let turn = 0; turn < agent.shortTerm.length; turn++) {
      expect(replayed.explain(turn)).toEqual(agent.explain(turn));
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 60 });
});

// tests/core/agent/checkpoint holds the native build to these same files.
test("the frozen version 1 files load and are written again byte for byte", () => {
  const checkpoint = fixture("checkpoint-v1.json");
  const agent = MemoryAgent.loadState(checkpoint);
  expect(agent.saveState()).toBe(checkpoint);
  expect(agent.preview("What is my name?").request).toEqual(
    JSON.parse(fixture("next-request-v1.jsonl")),
  );
  expect(LongTermMemory.loadState(fixture("store-v1.json")).saveState()).toBe(
    fixture("store-v1.json"),
  );
  const replayed = MemoryAgent.replay(fixture("journal-v1.jsonl"));
  expect(replayed.journal.text()).toBe(fixture("journal-v1.jsonl"));
  expect(replayed.saveState()).toBe(checkpoint);
});

test("a BOM, CRLF and blank lines make no difference", () => {
  const untidy = (name) => "\uFEFF" + fixture(name).replaceAll("\n", "\r\n\r\n");
  const checkpoint = fixture("checkpoint-v1.json");
  expect(MemoryAgent.loadState(untidy("checkpoint-v1.json")).saveState()).toBe(checkpoint);
  expect(MemoryAgent.replay(untidy("journal-v1.jsonl")).saveState()).toBe(checkpoint);
});

test.each([
  ['"k": 3', '"k": null', "invalid-file", /^settings\.k must be a whole number/],
  ['"k": 3', '"k" 3', "invalid-file", /line 11, column 9/],
  ['"version": 1', '"version": 2', "newer-version", /newer Memory Lab/],
  ['"k": 3', `"k": ${"[".repeat(100)}`, "too-large", /64 levels/],
])("a checkpoint with %s changed is refused with the cause", (good, bad, code, message) => {
  const damaged = fixture("checkpoint-v1.json").replace(good, bad);
  const error = refusalOf(() => MemoryAgent.loadState(damaged));
  expect([error.code, error.message]).toEqual([code, expect.stringMatching(message)]);
});

test("200,000 turns save and load, and one more is refused", async () => {
  const file = JSON.parse(new MemoryAgent().saveState());
  file.shortTerm.turns = Array(200_000).fill({ role: "user", content: "hello" });
  const agent = MemoryAgent.loadState(JSON.stringify(file));
  expect(agent.saveState() === JSON.stringify(file, null, 2) + "\n").toBe(true);
  await expect(agent.chat("Hello")).rejects.toMatchObject({ code: "too-large" });
  agent.dispose();

  file.shortTerm.turns.push({ role: "user", content: "hello" });
  expect(refusalOf(() => MemoryAgent.loadState(JSON.stringify(file))).message).toMatch(/200,000/);
});

test("a conversation is refused before it is too long to save, and stays whole", async () => {
  const agent = new MemoryAgent();
  // A line break takes two bytes when it is saved.
  const turn = "x".repeat(1_000_000) + "\n".repeat(10_000);
  for (let added = 0; added < 61; added++) agent.shortTerm.add("user", turn);
  const refusal = { code: "too-large", message: expect.stringMatching(/at most 60 MB/) };
  expect(refusalOf(() => agent.shortTerm.add("user", turn))).toMatchObject(refusal);
  await expect(agent.chat(turn)).rejects.toMatchObject(refusal);
  expect(agent.shortTerm.length).toBe(61);
  expect(agent.saveState().length).toBeGreaterThan(61 * 1_020_000);
  agent.newSession();
  agent.shortTerm.add("user", turn);
  agent.dispose();
});

test("a checkpoint that fits the limit only without indentation is saved without it", () => {
  const file = JSON.parse(new MemoryAgent().saveState());
  file.shortTerm.turns = Array(33_000).fill({ role: "user", content: "x".repeat(2000) });
  const text = JSON.stringify(file) + "\n";
  const agent = MemoryAgent.loadState(text);
  expect(agent.saveState() === text).toBe(true);
  agent.dispose();
});

test("a file over 64 MB is not read", () => {
  expect(refusalOf(() => MemoryAgent.loadState(" ".repeat(2 ** 26 + 1))).code).toBe("too-large");
});
