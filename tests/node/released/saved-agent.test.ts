import { Ajv2020 } from "ajv/dist/2020.js";
import { readFileSync } from "node:fs";
import { afterAll, describe, expect, test, vi } from "vitest";
import { loadCore } from "../../../wasm/api/index.js";
import expected from "../../fixtures/v1/expected.json";

const { LongTermMemory, MemoryAgent } = await loadCore();

const frozen = (name) => readFileSync(`tests/fixtures/v1/${name}`, "utf8");
const checkpoint = frozen("checkpoint.json");
const store = frozen("store.json");
const journal = frozen("journal.jsonl");
const idsOf = (memories) => memories.map(({ id }) => id);

// Memories expire, so the files are read on the day that they were written.
vi.setSystemTime(expected.time);
afterAll(() => vi.useRealTimers());

describe.each([
  ["checkpoint", () => MemoryAgent.loadState(checkpoint)],
  ["journal", () => MemoryAgent.replay(journal)],
])("the release's %s", (_, open) => {
  test("gives the same settings, turns, memories and files", () => {
    const { settings, shortTerm, longTerm, files } = open();
    const saved = JSON.parse(checkpoint);
    expect(settings).toEqual(saved.settings);
    expect(shortTerm.length).toBe(expected.agent.turns);
    expect(shortTerm.turns()).toMatchObject(saved.shortTerm.turns);
    expect(longTerm.list({ status: "all" })).toEqual(saved.longTerm.memories);
    expect(idsOf(longTerm.list())).toEqual(expected.agent.live);
    // A checkpoint also lists the directories.
    expect(files.list()).toEqual(saved.files.filter(({ path }) => !path.endsWith("/")));
  });

  test("gives an agent that saves the same checkpoint and store, byte for byte", () => {
    const agent = open();
    expect(agent.saveState()).toBe(checkpoint);
    expect(agent.longTerm.saveState()).toBe(store);
  });
});

test("the release's store keeps its history apart, and is written again byte for byte", () => {
  const loaded = LongTermMemory.loadState(store);
  expect(idsOf(loaded.list())).toEqual(expected.agent.live);
  expect(idsOf(loaded.list({ status: "retired" }))).toEqual(expected.agent.retired);
  expect(loaded.saveState()).toBe(store);
});

test("the release's journal keeps its events and notes, and is written again byte for byte", () => {
  const replayed = MemoryAgent.replay(journal).journal;
  expect(replayed.length).toBe(expected.agent.events);
  expect(replayed.notes()).toEqual(expected.agent.notes);
  expect(replayed.text()).toBe(journal);
});

test("the release's journal still explains each reply of its conversation", () => {
  const agent = MemoryAgent.replay(journal);
  for (const exchange of expected.agent.exchanges) {
    const { model, recall, toolRounds = [], summary } = agent.explain(exchange.turn);
    expect({
      turn: exchange.turn,
      model,
      recalled: idsOf(recall.hits),
      toolRounds: toolRounds.length,
      summary: summary?.outcome,
    }).toEqual(exchange);
  }
});

test.each([
  ["checkpoint", [checkpoint]],
  ["store", [store]],
  ["journal", journal.trimEnd().split("\n")],
])("the release's %s fits the present schema", (format, texts) => {
  const schemas = ["checkpoint", "store", "journal"].map((name) =>
    JSON.parse(readFileSync(`docs/schema/${name}.schema.json`, "utf8")),
  );
  const validate = new Ajv2020({ schemas }).getSchema(`${format}.schema.json`);
  for (const text of texts) expect(validate(JSON.parse(text)) ? [] : validate.errors).toEqual([]);
});
