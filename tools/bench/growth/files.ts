import type { MemoryAgent, MemoryFiles } from "../../../wasm/api/index.js";
import { type GrowthRow, range, repeated } from "./measure.js";
import { note, word } from "./samples.js";

const path = "/memories/log.md";
const line = (at: number) => `${note(at).text} Somebody should read it before the next meeting.`;
const lines = (n: number) => range(n, line).join("\n");

function writeEntries(files: MemoryFiles, n: number, cutOff = false): void {
  range(n, (at) => files.write(note(at).text, { cutOff }));
}

/** The journal's size after n changes to a file that has n lines at first. */
function journalled(what: string, change: (files: MemoryFiles, at: number) => unknown): GrowthRow {
  return {
    name: `Journal of n ${what} a file of n lines`,
    size: 90,
    inBytes: true,
    prepare: (core, n) => () => {
      const { files, journal } = new core.MemoryAgent();
      files.run({ command: "create", path, file_text: lines(n) });
      range(n, (at) => change(files, at));
      return journal.text().length;
    },
  };
}

function onEntries(what: string, count: number, work: (agent: MemoryAgent) => unknown): GrowthRow {
  return {
    name: `${what}, n entries`,
    size: 90,
    prepare(core, n) {
      const agent = new core.MemoryAgent({ memoryTool: true });
      writeEntries(agent.files, n);
      return repeated(count, () => work(agent));
    },
  };
}

export const fileRows: GrowthRow[] = [
  {
    name: "Journal of n entries",
    size: 99,
    inBytes: true,
    prepare: (core, n) => () => {
      const { files, journal } = new core.MemoryAgent();
      writeEntries(files, n);
      return journal.text().length;
    },
  },
  journalled("edits of", (files, at) =>
    files.run({ command: "str_replace", path, old_str: word(at), new_str: "old" }),
  ),
  journalled("insertions into", (files, at) =>
    files.run({ command: "insert", path, insert_line: at, insert_text: word(at) }),
  ),
  journalled("renamings of", (files, at) =>
    files.run({ command: "rename", old_path: at ? path + (at - 1) : path, new_path: path + at }),
  ),
  {
    name: "`write` n entries",
    size: 99,
    prepare: (core, n) => () => writeEntries(new core.MemoryAgent().files, n),
  },
  {
    name: "`write` n entries of one name",
    size: 99,
    prepare: (core, n) => () => {
      const { files } = new core.MemoryAgent();
      range(n, (at) => files.write(note(at).text, { name: "report" }));
    },
  },
  {
    name: "`create`, `view` and `delete` n files",
    size: 99,
    prepare: (core, n) => () => {
      const { files } = new core.MemoryAgent();
      const paths = range(n, (at) => `/memories/${word(at)}.md`);
      for (const path of paths) files.run({ command: "create", path, file_text: line(0) });
      for (const path of paths) files.run({ command: "view", path });
      for (const path of paths) files.run({ command: "delete", path });
    },
  },
  {
    name: "`view` and edit a file of n lines",
    size: 100,
    prepare(core, n) {
      const { files } = new core.MemoryAgent();
      files.run({ command: "create", path, file_text: lines(n) });
      return repeated(30, () => [
        files.run({ command: "view", path }),
        files.run({ command: "insert", path, insert_line: 1, insert_text: "new" }),
        files.run({ command: "str_replace", path, old_str: "new\n" }),
      ]);
    },
  },
  {
    name: "`repair` n orphans, then n missing entries",
    size: 99,
    prepare(core, n) {
      const { files } = new core.MemoryAgent();
      writeEntries(files, n, true);
      return () => [
        files.repair(),
        files.run({ command: "delete", path: "/memories/user" }),
        files.repair(),
      ];
    },
  },
  onEntries("`check`", 10, ({ files }) => files.check()),
  onEntries("`list` and `replaceAll`", 3, ({ files }) => files.replaceAll(files.list())),
  onEntries("`view` and `rename` a directory", 3, ({ files }) => [
    files.run({ command: "view", path: "/memories" }),
    files.run({ command: "rename", old_path: "/memories/user", new_path: "/memories/old" }),
    files.run({ command: "rename", old_path: "/memories/old", new_path: "/memories/user" }),
  ]),
  onEntries("`chat` with the memory tool", 3, (agent) => agent.chat("Where is the report?")),
];
