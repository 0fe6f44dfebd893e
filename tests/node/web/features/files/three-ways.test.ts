import { expect, test } from "vitest";
import { compareWays } from "../../../../../web/features/files/three-ways.js";
import { core } from "../../../../support/core.js";

test("all three ways solve the task, and only the tool needs more model calls than messages", async () => {
  const task = {
    told: ["My name is Sam.", "I live in Oslo."],
    asked: ["What is my name?", "Where do I live?"],
  };
  const [loop, tool, framework] = await compareWays(core, task);
  for (const { replies } of [loop, tool, framework]) expect(replies.join()).toMatch(/Sam.*Oslo/);
  expect([loop, tool, framework].map(({ modelCalls }) => modelCalls)).toEqual([4, 15, 4]);
  expect([loop, tool, framework].map(({ memoryCalls }) => memoryCalls)).toEqual([6, 13, 8]);
  expect(tool.inputTokens).toBeGreaterThan(loop.inputTokens + framework.inputTokens);
});
