import { readdirSync } from "node:fs";
import sources from "virtual:sources";
import { expect, test } from "vitest";
import { readFolder } from "../../../../cli/lab-folder.js";
import { gatherFiles, readLab } from "../../../../lib/lesson/reader/index.js";

function warningsOn(files, takenIds = []) {
  const warnings = [];
  readLab(files, sources, { takenIds, warn: (warning) => warnings.push(warning) });
  return warnings;
}

const head = "---\nid: pets\nversion: 1\ntitle: Pets\nsteps: [01-ask.md]\n---\n";
const step = (controls, condition) =>
  `---\ntitle: Ask\ncontrols: [${controls}]\nstart:\n  - say: Hi.\ngoals:\n  - todo: Do it.\n    ${condition}\n---\n`;

test.each([
  ["reply: { states: [name] }", "store", "chat"],
  ["reply: { emptyWindow: true }", "chat", "session"],
  ["settings: { tokenBudget: 8 }", "chat", "budget"],
  ["facts: { atLeast: 1 }", "chat", "store"],
  ["recall: { finds: true }", "store", "recall"],
])("the goal %s beside %s alone asks for %s", (condition, controls, needed) => {
  expect(warningsOn({ "lab.md": head, "01-ask.md": step(controls, condition) })).toEqual([
    expect.stringMatching(new RegExp(`^01-ask.md:7: This goal needs .*"${needed}"`)),
  ]);
  const mended = step(`${controls}, ${needed}`, condition);
  expect(warningsOn({ "lab.md": head, "01-ask.md": mended })).toEqual([]);
});

test("a built-in lab's id and a step file that is not listed each get a warning", async () => {
  const text = step("chat", "reply: { states: [name] }");
  const disk = { "lab.md": head, "01-ask.md": text, "02-more.md": text };
  const load = async (name) => disk[name] && new TextEncoder().encode(disk[name]);
  expect(warningsOn(await gatherFiles(load, Object.keys(disk)), ["pets"])).toEqual([
    expect.stringMatching(/^02-more.md:1: This step is left out/),
    expect.stringMatching(/^lab.md:2: A built-in lab has the id "pets"/),
  ]);
});

test.each(readdirSync("lab"))("the built-in lab %s gets no warning", async (name) => {
  expect(warningsOn(await readFolder(`lab/${name}`))).toEqual([]);
});
