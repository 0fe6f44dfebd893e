import { expect, test } from "vitest";
import { core } from "../../../support/core.js";

const { complete } = core.mockModel;

test.each([
  ["the mock itself", core.mockModel, true],
  ["a wrapper that keeps the mock's name", { name: "mock", complete }, true],
  ["a wrapper that says it is the mock", { name: "counted", isMock: true, complete }, true],
  ["a copy under another name", { ...core.mockModel, name: "other" }, false],
  ["a model that only shares its name", { name: "mock", isMock: false, complete }, false],
])("the trace, the extraction and a replay agree about %s", async (_, model, isMock) => {
  const agent = new core.MemoryAgent({ model, write: "selective" });
  const { trace, extraction } = await agent.chat("My name is Sam. What is my name?");
  await extraction;
  expect(trace).toMatchObject({ model: model.name, isMock });
  expect(trace.mockVersion).toBe(isMock ? core.mockModel.version : undefined);
  expect(trace.used.length > 0).toBe(isMock);
  expect(extraction === undefined).toBe(isMock);
  expect(core.MemoryAgent.replay(agent.journal.text()).explain(1)).toEqual(trace);
});
