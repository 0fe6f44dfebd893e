import { expect, test } from "vitest";
import { create } from "../../../support/memory-calls.js";
import { core, refusalOf } from "../../../support/core.js";

const index = (agent) => agent.files.list().find(({ path }) => path.endsWith("MEMORY.md"))?.text;
const editor = { name: "Editor", tags: ["tools", "set up"], time: "2026-03-01T09:30:00Z" };

test("a write makes an entry with front matter, and then its line in the index", () => {
  const agent = new core.MemoryAgent();
  expect(agent.files.write("My editor is Vim.", editor)).toBe("/memories/user/editor.md");
  expect(agent.files.list()).toEqual([
    {
      path: "/memories/MEMORY.md",
      text: "# Memory index\n- [editor](user/editor.md): tools, set up\n",
    },
    {
      path: "/memories/user/editor.md",
      text: "---\ntype: user\nid: editor\ncreated: 2026-03-01T09:30:00Z\ntags: [tools, set up]\n---\nMy editor is Vim.\n",
    },
  ]);
  expect(agent.branch(1).files.check().orphans).toEqual(["/memories/user/editor.md"]);
});

test("any name makes a safe path, and never overwrites an entry", () => {
  const { files } = new core.MemoryAgent();
  const paths = ["../../Editor", "editor", "100% ?", "日本", "/"].map((name) =>
    files.write("x", { name, type: "project" }),
  );
  expect(paths.slice(0, 2)).toEqual([
    "/memories/project/editor.md",
    "/memories/project/editor-2.md",
  ]);
  for (const path of paths) expect(path).toMatch(/^\/memories\/project\/[^/.%]+\.md$/);
  expect(files.check()).toEqual({ orphans: [], missing: [] });
});

test("many entries of one name are numbered without gaps", () => {
  const { files } = new core.MemoryAgent();
  const paths = Array.from({ length: 100 }, () => files.write("x", { name: "note" }));
  expect(paths.slice(1)).toEqual(paths.slice(1).map((_, at) => `/memories/user/note-${at + 2}.md`));
});

test("an entry that was cut off is not found until the next session repairs the index", async () => {
  const agent = new core.MemoryAgent({ memoryTool: true });
  agent.files.write("My name is Sam.", { name: "name" });
  const path = agent.files.write("My editor is Vim.", { ...editor, cutOff: true });
  expect(agent.files.check().orphans).toEqual([path]);
  expect((await agent.chat("What is my editor?")).reply).not.toContain("Vim");

  const restarted = core.MemoryAgent.loadState(agent.saveState());
  restarted.newSession();
  expect(index(restarted)).toContain("- [editor](user/editor.md): tools, set up\n");
  expect((await restarted.chat("What is my editor?")).reply).toContain("Vim");
});

test("a repair drops lines for deleted entries, keeps other lines, and is made once", () => {
  const agent = new core.MemoryAgent();
  const kept = "Mine.\n- [site](https://example.com/user/a.md)\n- [b (1)](./user/b (1).md)\n";
  agent.files.run(create("MEMORY.md", `${kept}- [gone](user/gone.md)`));
  agent.files.run(create("user/b (1).md", "---\n---\nb"));
  expect(agent.files.check()).toEqual({ orphans: [], missing: ["/memories/user/gone.md"] });
  agent.files.repair();
  const events = agent.journal.length;
  agent.files.repair();
  expect([index(agent), agent.journal.length]).toEqual([kept, events]);
});

test.each([
  "\ufeff---\r\ntype: user\r\ntags: [a, b]\r\n---\r\nText",
  "\n--- \nTags: a,b\n\n---\nText",
  '---\ntags:\n  - "a"\n  - b\nid: x\n---',
])("front matter as an editor saves it is read: %j", (text) => {
  const agent = new core.MemoryAgent();
  agent.files.run(create("user/x.md", text));
  agent.newSession();
  expect(index(agent)).toBe("# Memory index\n- [x](user/x.md): a, b\n");
});

test("a session starts even when there is no room for the repair", () => {
  const agent = new core.MemoryAgent();
  agent.files.run(create("MEMORY.md", "x".repeat(100_000)));
  agent.files.run(create("user/x.md", "---\n---\n"));
  agent.newSession();
  expect(agent.files.check().orphans).toHaveLength(1);
  expect(refusalOf(() => agent.files.write("More.")).code).toBe("too-large");
  expect(agent.files.list()).toHaveLength(2);
});

test("a checkpoint keeps the folder byte for byte, and an agent without files writes no trace of it", () => {
  const agent = new core.MemoryAgent();
  expect(agent.saveState()).not.toMatch(/files|memoryTool/);
  agent.files.run(create("a/b/c", "\ufeffñ\r\n\0🧠"));
  const loaded = core.MemoryAgent.loadState(agent.saveState());
  expect(loaded.files.list()).toEqual([{ path: "/memories/a/b/c", text: "\ufeffñ\r\n\0🧠" }]);
  expect(loaded.saveState()).toBe(agent.saveState());
});

test.each([["/etc/x"], ["/memories/../x"], ["/memories"], ["/memories/a"], ["/memories/a/b"]])(
  "a checkpoint or an import that also holds %s is refused whole",
  (path) => {
    const agent = new core.MemoryAgent();
    const files = ["/memories/a", path].map((path) => ({ path, text: "x" }));
    const checkpoint = JSON.stringify({ ...JSON.parse(agent.saveState()), files });
    expect(refusalOf(() => core.MemoryAgent.loadState(checkpoint))).toMatchObject({
      code: "invalid-file",
      field: "files[1]",
    });
    refusalOf(() => agent.files.replaceAll(files));
    expect(agent.files.list()).toEqual([]);
  },
);
