import { readFileSync } from "node:fs";
import labs from "virtual:labs";
import { afterAll, expect, test, vi } from "vitest";
import { gather } from "../../../lib/lesson/hand-in/gather.js";
import { reportOf } from "../../../lib/lesson/hand-in/table.js";
import { loadCore } from "../../../wasm/api/index.js";
import expected from "../../fixtures/v1/expected.json";

const core = await loadCore();
const findLab = async (id) => labs.find((lab) => lab.id === id)?.load();

// Memories expire, so the files are read on the day that they were written.
vi.setSystemTime(expected.time);
afterAll(() => vi.useRealTimers());

/** What the class table says of one frozen hand-in. */
async function reportOn(name) {
  const bytes = readFileSync(`tests/fixtures/v1/hand-ins/${name}`);
  const given = [{ name, open: async () => new Blob([bytes]) }];
  const { tables } = reportOf(await gather(given, { core, findLab }));
  expect(tables).toHaveLength(1);
  const [row] = tables[0].rows;
  return {
    names: row.handIn.names,
    score: row.score,
    outOf: row.counted.length,
    notes: row.notes,
    hints: row.hints,
    shown: row.shown,
    predictions: row.predictions,
    selfCheck: row.selfCheck,
    passed: row.counted.filter(({ passed }) => passed).map(({ number }) => number),
    written: row.steps.flatMap(({ stated }) => stated?.written ?? []),
  };
}

test.each(Object.entries(expected.labs))(
  "the release's hand-in for the %s lab keeps its score and its answers",
  async (lab, { report }) => {
    expect(await reportOn(`${lab}.json`)).toMatchObject(report);
  },
);

test("a hand-in that the release copied as text keeps its score and its answers", async () => {
  expect(await reportOn("memory.txt")).toMatchObject(expected.labs.memory.report);
});
