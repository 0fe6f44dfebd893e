import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { MemoryFiles } from "../../../../wasm/api/index.js";
import { core, refusalOf } from "../../../support/core.js";

const { MemoryAgent } = core;
const path = "/memories/log.md";
const line = (at: number) => `Note ${at}: the café on the corner opens at eight on weekdays.\n`;
const lines = Array.from({ length: 1000 }, (_, at) => line(at));
const replaceWith = (files: MemoryFiles, text: string) => files.replaceAll([{ path, text }]);
const frozen = readFileSync(
  new URL("../../../fixtures/journal-v1-file-edits.jsonl", import.meta.url),
  "utf8",
);

test.each<[string, (files: MemoryFiles) => unknown]>([
  ["a replacement", (files) => files.run({ command: "str_replace", path, old_str: "Note 500" })],
  [
    "an insertion",
    (files) => files.run({ command: "insert", path, insert_line: 9, insert_text: "New." }),
  ],
  ["a renaming", (files) => files.run({ command: "rename", old_path: path, new_path: `${path}x` })],
  ["edits at both ends", (files) => replaceWith(files, `A\n${lines.slice(1).join("")}Z`)],
  [
    "a move of half the lines",
    (files) => replaceWith(files, [...lines.slice(500), ...lines.slice(0, 500)].join("")),
  ],
])("%s in a file of 60 KB takes a short line of the journal", (_, change) => {
  const agent = new MemoryAgent();
  replaceWith(agent.files, lines.join(""));
  change(agent.files);
  expect(agent.journal.length).toBe(2);
  expect(agent.journal.text(1).length).toBeLessThan(400);
  expect(MemoryAgent.replay(agent.journal.text()).files.list()).toEqual(agent.files.list());
});

test("the hundredth entry adds no more to the journal than the twentieth", () => {
  const { files, journal } = new MemoryAgent();
  const sizes = Array.from({ length: 100 }, (_, at) => {
    const offset = journal.length;
    files.write("Some text.", { name: `entry${100 + at}` });
    return journal.text(offset).length;
  });
  expect(sizes[99]).toBeLessThan(sizes[19] + 5);
});

test("any series of texts is stored exactly, and replays to each of them", () => {
  const part = fc.constantFrom(
    "é",
    "è",
    "😀",
    "😁",
    "\n",
    "a\n",
    "é".repeat(120),
    line(1),
    line(2),
    line(3),
  );
  const text = fc.array(part, { minLength: 8, maxLength: 30 }).map((parts) => parts.join(""));
  const property = fc.property(fc.uniqueArray(text, { maxLength: 6 }), (texts) => {
    const agent = new MemoryAgent();
    for (const one of texts) replaceWith(agent.files, one);
    const replayed = MemoryAgent.replay(agent.journal.text());
    expect(texts.map((_, at) => replayed.branch(at + 1).files.list()[0].text)).toEqual(texts);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("the frozen journal of file edits replays, and saves to the same bytes", () => {
  const agent = MemoryAgent.replay(frozen);
  expect(agent.journal.text()).toBe(frozen);
  const text = [0, 1, 2, 3].map(line).join("").replace("Note 2", "Notè") + "\nLast.";
  expect(agent.files.list()).toEqual([{ path: "/memories/old/log.md", text }]);
});

test.each([
  ['"end":120', '"end":9999', /whole characters from inside the file/],
  ['"end":120', '"end":16', /whole characters from inside the file/],
  ['"from":"/memories/log.md"', '"from":"/memories/none.md"', /a file that exists/],
])("a journal in which %s became %s is refused with the line", (good, bad, cause) => {
  const { message } = refusalOf(() => MemoryAgent.replay(frozen.replace(good, bad)));
  expect(message).toMatch(cause);
  expect(message).toMatch(/line \d/i);
});

test("the diagnosis knows of a fact that one edit added to a long file, and another removed", () => {
  const { files, experiments } = new MemoryAgent();
  const said = "My locker code is 4417.";
  replaceWith(files, lines.slice(0, 20).join(""));
  files.run({ command: "insert", path, insert_line: 9, insert_text: said });
  files.run({ command: "str_replace", path, old_str: said });
  const { findings } = experiments.whyForgotten(said, "What is my locker code?");
  expect(findings).toEqual([{ cause: "deleted" }]);
});
