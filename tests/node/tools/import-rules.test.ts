import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { ESLint } from "eslint";
import { expect, onTestFinished, test } from "vitest";

const command = resolve("node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
const config = resolve(".dependency-cruiser.js");

/** Runs the project's import rules on a small tree of files. */
function lint(files: Record<string, string>) {
  const cwd = mkdtempSync(join(tmpdir(), "import-rules-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  return spawnSync(process.execPath, [command, "--config", config, "."], { cwd, encoding: "utf8" });
}

test("imports that point down pass", () => {
  const { status, stdout } = lint({
    "web/app/a.ts": 'import "../kit/b.js"; void import("../../lib/lesson/c.js");',
    "web/kit/b.ts": "",
    "lib/lesson/c.ts": "",
  });
  expect(stdout).toContain("3 modules, 2 dependencies");
  expect(status).toBe(0);
});

test.each<[string, string, Record<string, string>]>([
  [
    "a static import that points up",
    "wrong-direction",
    { "web/kit/a.ts": 'import "../app/b.js";', "web/app/b.ts": "" },
  ],
  [
    "a dynamic import that points up",
    "wrong-direction",
    { "web/panels/a.ts": 'void import("../features/b.js");', "web/features/b.ts": "" },
  ],
  [
    "an import of the page by the command",
    "wrong-direction",
    { "cli/a.ts": 'import "../web/kit/b.js";', "web/kit/b.ts": "" },
  ],
  [
    "a cycle of files that only imports types",
    "file-cycle",
    {
      "web/kit/a.ts": 'import type { B } from "./b.js"; export type A = B[];',
      "web/kit/b.ts": 'import type { A } from "./a.js"; export type B = { a: A };',
    },
  ],
  [
    "a cycle of features through different files",
    "folder-cycle",
    {
      "web/features/one/a.ts": 'import "../two/b.js";',
      "web/features/one/b.ts": "",
      "web/features/two/a.ts": 'void import("../one/b.js");',
      "web/features/two/b.ts": "",
    },
  ],
  ["an import of a missing file", "unresolved", { "web/kit/a.ts": 'import "./b.js";' }],
])("%s fails the rule %s", (_, rule, files) => {
  const { status, stdout } = lint(files);
  expect(stdout).toContain(`error ${rule}:`);
  expect(status).toBeGreaterThan(0);
});

test("a glob in the page is refused, because the import rules cannot follow it", async () => {
  const [result] = await new ESLint().lintText('import.meta.glob("../app/*.ts");', {
    filePath: "web/kit/fields.ts",
  });
  expect(result?.messages.map(({ ruleId }) => ruleId)).toContain("no-restricted-syntax");
});
