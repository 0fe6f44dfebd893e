import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { Refusal } from "../../../../lib/transfer/base/limits.js";
import { makeLink } from "../../../../lib/transfer/link.js";
import { openImport } from "../../../../lib/transfer/open-import.js";
import { readFiles } from "../../../../lib/transfer/read-files.js";
import { workFile } from "../../../../lib/transfer/work-file.js";
import { MemoryLabError } from "../../../../wasm/api/error.js";
import { loadCore } from "../../../../wasm/api/index.js";
import { busyAgent, samples } from "./samples.js";

const core = await loadCore();
const agent = await busyAgent(core);
const record = { open: "trim", steps: { trim: { journal: "7" } } };

const files = Object.entries({
  ...samples,
  checkpoint: agent.saveState(),
  store: agent.longTerm.saveState(),
  journal: agent.journal.text(),
  work: workFile({ record, journals: { 7: agent.journal.text() } }),
  link: makeLink("https://example.org/", { kind: "checkpoint", text: agent.saveState() }),
  zip: zipSync({ "conversations.json": strToU8(samples["chatgpt.json"]) }, { mtime: "2026-01-05" }),
}).map(([name, content]) => [name, Buffer.from(content)]);

const runs = { seed: 2026, numRuns: Number(process.env.MUTATION_RUNS ?? 200) };

async function expectWholeOrRefused(bytes) {
  let saved;
  try {
    const { choices } = await readFiles([new Blob([bytes])]);
    saved = choices.map((choice) => openImport(core, choice).agent);
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof MemoryLabError)) throw error;
    expect(error.message).toMatch(/\w.*\.$/s);
    return;
  }
  for (const opened of saved) {
    const again = core.MemoryAgent.loadState(opened.saveState());
    expect(again.saveState()).toBe(opened.saveState());
    expect(again.preview("Who am I?").request).toEqual(opened.preview("Who am I?").request);
    for (const each of [again, opened]) each.dispose();
  }
}

test.each(files)("%s with bytes changed gives a whole state or a clear error", async (_, file) => {
  const edit = fc.record({
    at: fc.noBias(fc.nat(file.length)),
    removed: fc.oneof(fc.nat(2), fc.nat(file.length)),
    added: fc.oneof(
      fc.uint8Array({ maxLength: 2 }),
      fc.constantFrom(...'{}[]",:\\\n\0-9', "\\ud800", "\\u0000").map((text) => Buffer.from(text)),
    ),
  });
  const applied = (bytes, { at, removed, added }) =>
    Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removed)]);
  const edits = fc.array(edit, { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(edits, (some) => expectWholeOrRefused(some.reduce(applied, file))),
    runs,
  );
});

const oddValues = [
  null,
  true,
  -1,
  1e300,
  "",
  " ",
  "__proto__",
  "\ud800\0",
  [],
  [null],
  {},
  { toString: 1 },
];

// Changed bytes seldom leave valid JSON, so this reaches the importers where those stop at the parser.
test.each(files.filter(([name]) => /json$|checkpoint|store|work/.test(name)))(
  "%s with any one value replaced gives a whole state or a clear error",
  async (_, file) => {
    const original = JSON.parse(file.toString());
    let values = 0;
    JSON.stringify(original, (_, value) => (values++, value));
    for (let target = 0; target < values; target++) {
      for (const odd of oddValues) {
        let seen = 0;
        await expectWholeOrRefused(
          JSON.stringify(original, (_, value) => (seen++ === target ? odd : value)),
        );
      }
    }
  },
);
