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

test.each([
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
