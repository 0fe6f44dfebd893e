import { describe, expect, test } from "vitest";
import { core } from "../../../support/core.js";
import { badPaths, callsWith } from "../../../support/memory-calls.js";

function folderWith(files) {
  const agent = new core.MemoryAgent();
  agent.files.replaceAll(Object.entries(files).map(([path, text]) => ({ path, text })));
  const text = (path) => agent.files.list().find((file) => file.path === path)?.text;
  return { agent, run: agent.files.run, text };
}

function expectRefused(agent, call, words = /\S/) {
  const [state, events] = [agent.saveState(), agent.journal.length];
  expect(agent.files.run(call)).toEqual({ content: expect.stringMatching(words), isError: true });
  expect([agent.saveState(), agent.journal.length]).toEqual([state, events]);
}

const path = "/memories/a";

describe("paths", () => {
  test.each(badPaths)("%j is refused by every command, in every field", (bad) => {
    const { agent } = folderWith({ [path]: "x" });
    for (const call of callsWith(bad, path)) expectRefused(agent, call, /path/);
  });

  test("the root cannot be deleted, moved or overwritten", () => {
    const { agent } = folderWith({ [path]: "x" });
    for (const root of ["/memories", "/memories/", "/memories//"]) {
      for (const call of callsWith(root, path).slice(1)) expectRefused(agent, call);
    }
  });

  test("a directory cannot be moved into itself, and a file cannot hold files", () => {
    const { agent } = folderWith({ "/memories/d/a": "x" });
    const move = { command: "rename", old_path: "/memories/d", new_path: "/memories/d/e/f" };
    expectRefused(agent, move, /into itself/);
    expectRefused(agent, { command: "create", path: "/memories/d/a/b", file_text: "" }, /both/);
  });
});

describe("view", () => {
  test("an empty root is a success", () => {
    expect(folderWith({}).run({ command: "view", path: "/memories" })).toEqual({
      content: expect.stringMatching(/\n0B\t\/memories$/),
      isError: false,
    });
  });

  test("a directory lists itself and two levels, without hidden names", () => {
    const { run } = folderWith({
      "/memories/a/b/c": "abc",
      "/memories/.hidden/x": "",
      "/memories/node_modules/x": "",
      "/memories/big": "x".repeat(5632),
    });
    expect(run({ command: "view", path: "/memories" }).content.split("\n").slice(1)).toEqual([
      "5.5K\t/memories",
      "3B\t/memories/a/",
      "3B\t/memories/a/b/",
      "5.5K\t/memories/big",
    ]);
  });

  test("a file has numbered lines, of which a range can be chosen", () => {
    const { run } = folderWith({ [path]: "a\nb\nc" });
    const lines = (view_range) =>
      run({ command: "view", path, view_range }).content.split("\n").slice(1);
    expect(lines(null)).toEqual(["     1\ta", "     2\tb", "     3\tc"]);
    expect(lines([2, 2])).toEqual(["     2\tb"]);
    expect(lines([2, -1])).toEqual(["     2\tb", "     3\tc"]);
  });

  test("a long view is cut at 16,000 characters and says so", () => {
    const { content } = folderWith({ [path]: "日本\n".repeat(9000) }).run({
      command: "view",
      path,
    });
    expect(content).toHaveLength(16_000);
    expect(content).toMatch(/use view_range/);
  });
});

describe("str_replace", () => {
  const replaced = (text, fields) => {
    const folder = folderWith({ [path]: text });
    expect(folder.run({ command: "str_replace", path, ...fields }).isError).toBe(false);
    return folder.text(path);
  };

  test("a match may span lines, be deleted, or become dollar signs", () => {
    expect(replaced("a\nb\nc", { old_str: "a\nb", new_str: "z" })).toBe("z\nc");
    expect(replaced("a\nb\nc", { old_str: "b\n" })).toBe("a\nc");
    expect(replaced("a\nb\nc", { old_str: "b", new_str: "$& $$" })).toBe("a\n$& $$\nc");
  });

  test("several matches are refused, with their lines", () => {
    const { agent } = folderWith({ [path]: "x x\n\nx" });
    expectRefused(agent, { command: "str_replace", path, old_str: "x", new_str: "y" }, /1, 3$/);
  });
});

test("a malformed call gets an error result, and never throws", () => {
  const { agent } = folderWith({ [path]: "x" });
  const cyclic = { command: "view", path };
  cyclic.self = cyclic;
  const calls = [
    ...[undefined, null, 7, "view", [], {}, cyclic, () => {}, { command: "format", path }],
    { command: "view", path: 7 },
    { command: "view", path, view_range: [1] },
    { command: "view", path, view_range: [5, 6] },
    { command: "create", path: "/memories/b" },
    { command: "create", path, file_text: "again" },
    { command: "str_replace", path, old_str: "x", new_str: 7 },
    ...[-1, 0.5, 2, "1", NaN].map((insert_line) => ({
      command: "insert",
      path,
      insert_line,
      insert_text: "y",
    })),
  ];
  for (const call of calls) expectRefused(agent, call);
});

test("a file, the folder and the number of paths each have a cap", () => {
  const create = (file_text) => ({ command: "create", path, file_text });
  const many = (count, text) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [`/memories/${n}`, text]));
  expectRefused(folderWith({}).agent, create("x".repeat(100_001)), /100 KB/);
  expectRefused(folderWith(many(20, "x".repeat(100_000))).agent, create("x"), /2 MB/);
  expectRefused(folderWith(many(1000, "")).agent, create(""), /1,000/);
});
