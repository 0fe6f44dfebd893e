import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { strToU8, zipSync } from "fflate";
import sources from "virtual:sources";
import { afterAll, expect, test } from "vitest";
import { readLab } from "../../../lib/lesson/reader/index.js";
import { loadCore } from "../../../wasm/api/index.js";
import { examples } from "../../support/examples.js";
import { ModelServer } from "../../support/model-server/index.js";
import { scratchFolder } from "../../support/packing.js";

const node = (args, cwd = ".") => promisify(execFile)(process.execPath, args, { cwd });
const server = Object.assign(await ModelServer.start(), { key: "" });
const { folder, remove } = scratchFolder();
afterAll(() => Promise.all([server.close(), remove()]));

/** What an example may take for granted, as globals so that it can also declare its own. */
const setting = `
  globalThis.core = await (await import("agent-memory-lab")).loadCore();
  Object.assign(globalThis, core);
  globalThis.turns = ["The locker code is 4417.", "Hello.", "Nice day.", "Go on.", "Well?"].flatMap(
    (content) => [{ role: "user", content }, { role: "assistant", content: "Noted." }],
  );
  globalThis.agent = new core.MemoryAgent({ tokenBudget: 8 });
  for (const { role, content } of turns) agent.shortTerm.add(role, content);
`;

const inNode = examples("js").filter(({ code }) => !code.includes("document."));

test.each(inNode)("the script at $place runs, and logs what its comments say", async ({ code }) => {
  const script = code.replace("http://localhost:8080", server.url);
  const preload = `data:text/javascript,${encodeURIComponent(setting.replace("agent-memory-lab", `file://${resolve("dist/api/index.js")}`))}`;
  const { stdout } = await node(["--import", preload, "--input-type=module", "--eval", script]);
  for (const [, logged] of code.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm)) {
    expect(stdout.split("\n")).toContain(logged);
  }
});

const commands = examples("sh").flatMap(({ place, code }) =>
  [...code.matchAll(/^memory-lab ([^#>\n]+)/gm)].map(([, words]) => ({
    place,
    words: words.trim(),
  })),
);
const handIn = readFileSync("tests/fixtures/hand-in-v1.json");
const chats = JSON.parse(readFileSync("tests/samples/claude.json", "utf8"));
const exported = JSON.stringify(
  Array.from({ length: 12 }, (_, n) => ({ ...chats[0], uuid: `u${n}` })),
);
for (const copy of ["my-lessons", "my-lesson"])
  cpSync("lab/memory", join(folder, copy), { recursive: true });
cpSync("lab", join(folder, "lab"), { recursive: true });
cpSync("lab/recall/set", join(folder, "path/to/set"), { recursive: true });
mkdirSync(join(folder, "hand-ins"));
writeFileSync(join(folder, "hand-ins/a.json"), handIn);
for (const name of ["submissions", "lab1", "lab2", "lab3"])
  writeFileSync(join(folder, `${name}.zip`), zipSync({ "a.json": handIn }));
writeFileSync(join(folder, "grades.csv"), "Student,ID,Section\nSam,1,A");
writeFileSync(
  join(folder, "worksheet.csv"),
  "Identifier,Full name,Last modified (grade)\nParticipant 1,Sam,-",
);
writeFileSync(join(folder, "export.zip"), zipSync({ "conversations.json": strToU8(exported) }));

test.each(commands)("memory-lab $words works ($place)", async ({ words }) => {
  const { stdout } = await node([resolve("dist/cli/main.js"), ...words.split(/ +/)], folder);
  expect(stdout).not.toBe("");
});

test("the checkpoint in docs/formats.md loads", async () => {
  const { MemoryAgent } = await loadCore();
  const [{ code }] = examples("json", ["docs/formats.md"]);
  expect(MemoryAgent.loadState(code).longTerm.size).toBe(1);
});

test("the files in docs/lessons.md make a lab", () => {
  const [lab, tasks, strings] = examples("yaml", ["docs/lessons.md"]).map(({ code }) => code);
  const [step, questions] = examples("markdown", ["docs/lessons.md"]).map(({ code }) => code);
  const files = {
    "lab.md": lab,
    "01-store.md": step,
    "02-ask.md": `---\ntitle: Tasks\n${tasks.trimEnd()}\n---\n`,
    "questions.md": questions,
    "strings.yaml": strings,
  };
  expect(readLab(files, sources)).toMatchObject({ id: "pets", questions: [{ answer: 1 }] });
});
