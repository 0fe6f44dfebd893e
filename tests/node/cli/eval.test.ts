import { spawnSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { modelFolder } from "../../support/models.js";

const run = (...args) =>
  spawnSync(process.execPath, ["dist/cli/main.js", "eval", ...args], { encoding: "utf8" });

function folderWith(content, name = "set.json") {
  const folder = mkdtempSync(join(tmpdir(), "eval-"));
  writeFileSync(join(folder, name), content);
  return folder;
}

const turns = [
  { id: "a", session: 1, text: "I grow tomatoes." },
  { id: "b", session: 2, text: "The train was late." },
];
const questions = [
  { text: "tomato", evidence: ["a", "b"], category: 1 },
  { text: "trains", evidence: ["b"], category: 2 },
];
const set = JSON.stringify({ turns, questions }, null, 1);

test("recall is the mean share of each question's evidence", () => {
  expect(JSON.parse(run(folderWith(set), "--json").stdout)).toMatchObject({
    method: "keyword",
    questions: 2,
    recallAt: { 5: 0.75, 10: 0.75 },
    categories: { 1: { recallAt: { 10: 0.5 } }, 2: { recallAt: { 10: 1 } } },
  });
  expect(run(folderWith(set), "--method", "words").stdout).toMatch(/^all +2 +0\.000 +0\.000$/m);
});

test("a set saved as UTF-16 with CRLF reads like a clean one", () => {
  const saved = Buffer.from(`\ufeff${set.replaceAll("\n", "\r\n")}`, "utf16le");
  expect(run(folderWith(saved, "SET.JSON")).stdout).toBe(run(folderWith(set)).stdout);
});

test("field names may be in any letter case", () => {
  const shouted = set.replace(/"\w+":/g, (key) => key.toUpperCase());
  expect(run(folderWith(shouted))).toMatchObject({
    stdout: run(folderWith(set)).stdout,
    stderr: "",
  });
});

test("either of two identical turns counts as found", () => {
  const twins = {
    turns: [turns[0], { ...turns[0], id: "again" }],
    questions: [{ text: "tomato", evidence: ["again"] }],
  };
  expect(JSON.parse(run(folderWith(JSON.stringify(twins)), "--json").stdout).recallAt[5]).toBe(1);
});

test("a mistyped id or field is scored as it stands, with a warning", () => {
  const mistyped = {
    turns: [{ ...turns[0], sesion: 2 }],
    questions: [{ text: "tomato", evidence: ["a", "aa"] }],
  };
  const { stdout, stderr } = run(folderWith(JSON.stringify(mistyped)), "--json");
  expect(JSON.parse(stdout).recallAt[5]).toBe(0.5);
  expect(stderr).toMatch(/set\.json: .*missed: \["aa"\][^]*not read: \["sesion"\]/);
});

test("hybrid runs from the built package, and beats keyword on the lab's set", async () => {
  const score = (...args) =>
    JSON.parse(run("lab/recall/set", "--json", ...args).stdout).recallAt[5];
  expect(score("--method", "hybrid", "--models", await modelFolder())).toBeGreaterThan(score());
});

test.each([
  [["no-such-folder"], /is not a folder/],
  [[folderWith("", "notes.txt")], /no \.json file/],
  [[folderWith("{")], /set\.json: .*JSON/],
  [[folderWith(JSON.stringify({ turns }))], /questions is missing/],
  [
    [folderWith(JSON.stringify({ turns: [turns[0], turns[0]], questions }))],
    /turns\.1\.id is used twice/,
  ],
  [
    [folderWith(JSON.stringify({ turns: [turns[0]], questions }))],
    /questions\.1\.evidence names none/,
  ],
  [
    [folderWith(JSON.stringify({ turns: [{ ...turns[1], time: "noon" }], questions }))],
    /set\.json: Turn b: time/,
  ],
  [
    [folderWith(JSON.stringify({ turns, questions: [{ text: " ", evidence: ["a"] }] }))],
    /questions\.0\.text must not be blank/,
  ],
  [[folderWith(set), "--method", "magic"], /words, keyword, meaning, hybrid/],
  [
    [folderWith(set), "--method", "meaning", "--models", folderWith("")],
    /MiniLM.*no such file.*--method keyword/,
  ],
])("bad input gets one line and a failing exit: %#", (args, message) => {
  const { status, stderr } = run(...args);
  expect(status).toBe(1);
  expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(message)]);
});
