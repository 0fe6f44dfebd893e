import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { loadCore } from "../../../../wasm/api/index.js";
import { core, refusalOf } from "../../../support/core.js";

const { MemoryAgent, LongTermMemory, ShortTermMemory } = core;
const generated = (name) =>
  readFileSync(new URL(`../../../../wasm/generated/${name}`, import.meta.url));

test.each([
  ...[-1, 1.5, NaN, Infinity, "6", null, 6n, () => 6].map((tokenBudget) => [
    "tokenBudget",
    (agent) => agent.configure({ tokenBudget }),
  ]),
  ["k", (agent) => agent.configure({ tokenBudget: 5, k: -1 })],
  ["strategy", () => new ShortTermMemory({ strategy: "newest" })],
  ["budget", () => new MemoryAgent({ budget: 6 })],
  ["options", () => new MemoryAgent(6)],
  ["size", () => new LongTermMemory({ size: 1 })],
  ["model", () => new MemoryAgent({ model: "mock" })],
  ["longTerm", (agent) => new MemoryAgent({ longTerm: agent.shortTerm })],
  ["role", (agent) => agent.shortTerm.add("robot", "hello")],
  ["content", (agent) => agent.shortTerm.add("user")],
  ["content", (agent) => agent.shortTerm.add("user", "x".repeat(2 ** 20 + 1))],
  [
    "toolCalls[0].name",
    (agent) => agent.shortTerm.add("assistant", "", { toolCalls: [{ id: "c" }] }),
  ],
  ["from", (agent) => agent.shortTerm.turns(-1)],
  ["text", (agent) => agent.longTerm.remember(" ")],
  ["time", (agent) => agent.longTerm.remember("tea", { time: "yesterday" })],
  ["tags", (agent) => agent.longTerm.remember("tea", { tags: new Set(["a"]) })],
  ["importance", (agent) => agent.longTerm.remember("tea", { importance: -1 })],
  ["method", (agent) => agent.longTerm.recall("tea", { method: "magic" })],
  ["query", (agent) => agent.longTerm.recall(7)],
  ["userID", (agent) => agent.longTerm.list({ userID: "ann" })],
  ["id", (agent) => agent.longTerm.edit("m1", "tea")],
  ["turn", (agent) => agent.explain(NaN)],
  ["kay", (agent) => agent.explain(1, { kay: 1 })],
  ["offset", (agent) => agent.journal.text(1)],
  ["text", () => MemoryAgent.loadState({})],
])("a bad %s is refused by name and changes nothing (%#)", (field, action) => {
  const agent = new MemoryAgent();
  expect(refusalOf(() => action(agent)).field).toBe(field);
  expect(agent.journal.length).toBe(0);
});

test.each([
  ["message", " ", {}],
  ["signal", "Hello", { signal: true }],
  ["onText", "Hello", { onText: "log" }],
  ["when", "Hello", { when: "now" }],
])("a chat with a bad %s rejects, and does not throw", async (field, message, options) => {
  await expect(new MemoryAgent().chat(message, options)).rejects.toMatchObject({ field });
});

test("dispose releases one handle, and using it afterwards is a clear error", async () => {
  const agent = new MemoryAgent();
  agent.longTerm.remember("tea");
  agent.longTerm.dispose();
  const { longTerm } = agent;
  agent.dispose();
  agent.dispose();
  expect(longTerm.size).toBe(1);
  expect(refusalOf(() => agent.journal.length).code).toBe("disposed");
  await expect(agent.chat("Hello")).rejects.toMatchObject({ code: "disposed" });
});

test("thousands of failures leak neither stack nor heap", async () => {
  const fresh = await loadCore();
  const before = fresh.memoryBytes();
  const damaged = JSON.stringify({ format: "x".repeat(1200) });
  for (let round = 0; round < 3000; round++) refusalOf(() => fresh.MemoryAgent.loadState(damaged));
  expect(fresh.memoryBytes()).toBe(before);
  expect(before).toBeLessThanOrEqual(16 * 2 ** 20);
});

test.each([
  ["turn is missing.", (agent) => agent.explain()],
  ["offset must be a whole number from 0 to 1000000000.", (agent) => agent.branch("0")],
  ["to must be a whole number from 0 to 1000000000.", (agent) => agent.shortTerm.turns(0, 2 ** 32)],
  ["id must be text.", (agent) => agent.longTerm.forget(null)],
  ["value is missing.", (agent) => agent.note("mark")],
  [
    "said is longer than 1 MB.",
    (agent) => agent.experiments.whyForgotten("x".repeat(2 ** 21), "?"),
  ],
])("a plain argument is refused with: %s", (message, action) => {
  expect(refusalOf(() => action(new MemoryAgent())).message).toBe(message);
});

test("thousands of failed methods leak nothing, and no failure reaches a later call", async () => {
  const fresh = await loadCore();
  const store = new fresh.LongTermMemory();
  const before = fresh.memoryBytes();
  const text = "x".repeat(1200);
  for (let round = 0; round < 5000; round++) refusalOf(() => store.edit("m9", text));
  expect(fresh.memoryBytes()).toBe(before);
  expect(store.remember("tea")).toBe("m1");
});

test("a disposed agent leaves nothing in the core, even if its memories were read", async () => {
  const fresh = await loadCore();
  const before = fresh.memoryBytes();
  for (let round = 0; round < 2000; round++) {
    const agent = new fresh.MemoryAgent();
    agent.longTerm.remember("x".repeat(2000));
    agent.shortTerm.add("user", "x".repeat(2000));
    agent.dispose();
  }
  expect(fresh.memoryBytes()).toBe(before);
});

test("memories that outlive their agent are whole, and stay shared with other agents", async () => {
  const agent = new MemoryAgent({ write: "all", tokenBudget: 50 });
  await agent.chat("I live in Leeds.");
  await agent.chat("I live in York.");
  const { longTerm, shortTerm } = agent;
  const look = () => [longTerm.saveState(), longTerm.log(), shortTerm.turns(), shortTerm.settings];
  const before = look();
  agent.dispose();
  expect(look()).toEqual(before);

  const lender = new MemoryAgent();
  const lent = lender.longTerm;
  const borrower = new MemoryAgent({ longTerm: lent });
  lender.dispose();
  lent.remember("tea");
  expect(borrower.preview("tea").recall.hits).toHaveLength(1);
});

test("garbage collection releases what was never disposed", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const fresh = await loadCore();
  const abandon = () => new fresh.MemoryAgent().shortTerm.add("user", "x".repeat(2 ** 18));
  for (let round = 0; round < 16; round++) {
    abandon();
    collect();
    await new Promise((resolve) => setTimeout(resolve));
  }
  expect(fresh.memoryBytes()).toBeLessThan(7 * 2 ** 20);
});

test("a core starts from bytes or from a module, and keeps its memories to itself", async () => {
  const bytes = generated("core.wasm");
  for (const wasm of [bytes, await WebAssembly.compile(bytes)]) {
    const longTerm = new (await loadCore({ wasm })).LongTermMemory();
    expect(refusalOf(() => new MemoryAgent({ longTerm })).field).toBe("longTerm");
  }
});

test.each([
  ["no WebAssembly", [1, 2, 3]],
  ["another program", [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]],
])("bytes that are %s fail to load", async (_, bytes) => {
  await expect(loadCore({ wasm: new Uint8Array(bytes) })).rejects.toMatchObject({
    code: "load-failed",
  });
});

test("the glue needs nothing that a bundler, a worker or a strict CSP would refuse", () => {
  expect(generated("core.js").toString()).not.toMatch(
    /import\.meta|node:|require\(|new Function|eval\(/,
  );
});

test.each([
  [0.1 + 0.2, "0.30000000000000004"],
  [1 / 3, "0.3333333333333333"],
  [1, "1.0"],
  [0.000015, "1.5e-05"],
  [Number.MIN_VALUE, "5e-324"],
  [2.2250738585072014e-308, "2.2250738585072014e-308"],
])("the number %d is saved as %s and read back exactly", (threshold, text) => {
  const saved = new MemoryAgent({ threshold }).saveState();
  expect(/"threshold": ?([^,}\s]+)/.exec(saved)[1]).toBe(text);
  expect(MemoryAgent.loadState(saved).settings.threshold).toBe(threshold);
});
