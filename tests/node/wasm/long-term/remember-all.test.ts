import { expect, test } from "vitest";
import { core, refusalOf } from "../../../support/core.js";

const time = "2026-03-01";

test("rememberAll stores what the same calls of remember would", () => {
  const memories = [
    { text: "I live in Oslo.", kind: "fact", time },
    { text: "I live in Rome.", kind: "fact", time },
    { text: "tea", source: "web page", userId: "ann", time },
    { text: "Tea.", source: "web page", userId: "ann", time },
  ] as const;
  const [together, apart] = [new core.LongTermMemory(), new core.LongTermMemory()];
  const ids = memories.map(({ text, ...options }) => apart.remember(text, options));
  expect(together.rememberAll([...memories])).toEqual(ids);
  expect(together.list()).toEqual(apart.list());
  expect(together.log()).toEqual(apart.log());
  expect(together.rememberAll([])).toEqual([]);
});

test("in a batch, no memory takes on the options of the one before it", () => {
  const options = [
    { tags: ["a"], outcome: "failed" },
    { tags: ["a"], outcome: "failed" },
    { speaker: undefined },
    { speaker: "Ann" },
    { source: "Ann" },
    { source: undefined },
    { source: "web" },
    { source: "web" },
    {},
    { time: new Date(0) },
  ];
  const memories = options.map((given, at) => ({ text: `tea \ud800 ${at}`, time, ...given }));
  const [together, apart] = [new core.LongTermMemory(), new core.LongTermMemory()];
  for (const { text, ...given } of memories) apart.remember(text, given);
  together.rememberAll(memories);
  expect(together.list()).toEqual(apart.list());
});

test.each([
  ["too many memories", Array.from({ length: 200_001 }, () => ({ text: "tea" }))],
  ["too much text", Array(65).fill({ text: "a".repeat(1024 * 1024) })],
])("rememberAll refuses %s", (_, memories) => {
  const store = new core.LongTermMemory();
  expect(refusalOf(() => store.rememberAll(memories)).code).toBe("too-large");
  expect(store.size).toBe(0);
});

test.each([
  ["memories[2].text", [{ text: "tea" }, { text: "cake" }, { text: 3 }]],
  ["memories[1].text", [{ text: "tea" }, {}]],
  ["memories[1].importance", [{ text: "tea" }, { text: "cake", importance: -1 }]],
  ["memories[1]", [{ text: "tea" }, undefined]],
  ["memories[1].text", [{ text: "tea" }, { text: " " }]],
  ["memories[1].time", [{ text: "tea" }, { text: "cake", time: "soon" }]],
  ["memories[1].user", [{ text: "tea" }, { text: "cake", user: "ann" }]],
  ["memories[1]", [{ text: "tea" }, "cake"]],
  ["memories", "tea"],
  ["memories", undefined],
])("rememberAll refuses a bad %s and stores nothing (%#)", (field, memories) => {
  const agent = new core.MemoryAgent();
  expect(refusalOf(() => agent.longTerm.rememberAll(memories)).field).toBe(field);
  expect([agent.longTerm.size, agent.journal.length]).toEqual([0, 0]);
});
