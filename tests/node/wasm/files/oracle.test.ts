import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { BetaLocalFilesystemMemoryTool } from "@anthropic-ai/sdk/tools/memory/node";
import { expect, onTestFinished, test } from "vitest";
import { core } from "../../../support/core.js";

const sequences = 1000;
const callsInASequence = 12;
// The SDK waits for the disk after each write.
const ramDisk = "/dev/shm";
const atOnce = 100;

const names = ["a", "b", "notes.md", "日本 語", ".hidden"];
const pieces = [
  "a",
  "b",
  "aa",
  "x",
  " ",
  "\n",
  "\n",
  "\r\n",
  "$&",
  "$$",
  "$1",
  "é",
  "🧠",
  "\t",
  "",
];

function generator(seed) {
  const below = (count) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * count);
  };
  const pick = (items) => items[below(items.length)];
  const text = (most) => Array.from({ length: below(most + 1) }, () => pick(pieces)).join("");
  const anyPath = () =>
    ["/memories", ...Array.from({ length: pick([0, 1, 1, 1, 2, 2, 3]) }, () => pick(names))].join(
      pick(["/", "/", "/", "//"]),
    );

  /** Mostly aimed at what exists, so that most calls do something. */
  return (files) => {
    const file = files.length > 0 && below(5) > 0 ? pick(files) : { path: anyPath(), text: "" };
    const { path } = file;
    const fileOrParent = below(3) > 0 ? path : path.replace(/(?<=.)\/[^/]*$/, "");
    const start = below(file.text.length);
    const old_str = below(4) > 0 ? [...file.text].slice(start, start + 4).join("") : text(2);
    const create = { command: "create", path: anyPath(), file_text: text(10) };
    return pick([
      create,
      create,
      { command: "view", path: fileOrParent },
      { command: "str_replace", path, old_str, ...(below(4) > 0 && { new_str: text(3) }) },
      { command: "insert", path, insert_line: below(5) - 1, insert_text: text(3) },
      { command: "delete", path: fileOrParent },
      { command: "rename", old_path: fileOrParent, new_path: anyPath() },
    ]);
  };
}

const byPath = (files) => Object.fromEntries(files.map(({ path, text }) => [path, text]));

function filesOnDisk(base) {
  return readdirSync(base, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((file) => ({
      path: `/${relative(base, file).replaceAll("\\", "/")}`,
      text: readFileSync(file, "utf8"),
    }));
}

const plain = (path) => path.replace(/\/+/g, "/");

/** The SDK refuses this too, but leaves behind the directories that it made on the way. */
const digsIntoItself = ({ command, old_path, new_path }) =>
  command === "rename" &&
  plain(new_path)
    .replace(/[^/]*$/, "")
    .startsWith(`${plain(old_path)}/`) &&
  plain(new_path).split("/").length > plain(old_path).split("/").length + 1;

const numberedLines = (content) => content.split("\n").filter((line) => /^ +\d+\t/.test(line));

/** Gives one sequence to both tools. Returns how each call ended. */
async function compareOn(seed, base) {
  const next = generator(Math.imul(seed + 1, 0x9e3779b1));
  const theirs = await BetaLocalFilesystemMemoryTool.init(base);
  const agent = new core.MemoryAgent();
  const outcomes = [];
  while (outcomes.length < callsInASequence) {
    const call = next(agent.files.list());
    const ours = agent.files.run(call);
    const said = digsIntoItself(call)
      ? undefined
      : await theirs[call.command](call).catch(() => undefined);
    expect([ours.isError, numberedLines(ours.content)], `${seed}: ${JSON.stringify(call)}`).toEqual(
      [said === undefined, numberedLines(said ?? "")],
    );
    outcomes.push(`${call.command} ${ours.isError}`);
  }
  expect(byPath(agent.files.list()), `${seed}`).toEqual(byPath(filesOnDisk(base)));
  const replayed = core.MemoryAgent.replay(agent.journal.text());
  expect(replayed.saveState()).toBe(agent.saveState());
  replayed.dispose();
  agent.dispose();
  return outcomes;
}

test("the SDK's handler and ours agree on 1,000 generated sequences", async () => {
  const scratch = mkdtempSync(join(existsSync(ramDisk) ? ramDisk : tmpdir(), "memory-tool-"));
  onTestFinished(() => rmSync(scratch, { recursive: true, maxRetries: 5 }), 120_000);
  const counts = {};
  for (let first = 0; first < sequences; first += atOnce) {
    const seeds = Array.from({ length: atOnce }, (_, n) => first + n);
    const outcomes = await Promise.all(
      seeds.map((seed) => compareOn(seed, join(scratch, `${seed}`))),
    );
    for (const outcome of outcomes.flat()) counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  // Each of the six commands both worked and failed often.
  expect(Object.values(counts).filter((count) => count > 200)).toHaveLength(12);
}, 600_000);
