import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ownLab, scratchFolder } from "../../support/packing.js";

/** A git install builds the last commit from nothing, which takes too long for every run. */
const fromGit = process.env.MEMORY_LAB_INSTALL === "git";

const { folder, remove } = scratchFolder();
const project = join(folder, "project");
const command = join(project, "node_modules/.bin/memory-lab");
// Without what `npm test` sets, which would point npm back at this repository.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package_)/.test(name)),
);
const run = (file, words, cwd = project) =>
  execFileSync(file, words, { cwd, env, encoding: "utf8", stdio: "pipe" });

function tarball() {
  const name = run(
    "npm",
    ["pack", "--ignore-scripts", "--silent", "--pack-destination", folder],
    ".",
  );
  return join(folder, name.trim().split("\n").at(-1));
}

describe(`installed into an empty folder from ${fromGit ? "a git address" : "the tarball"}`, () => {
  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), "{}");
    // The tarball must need no script, and so no toolchain.
    const source = fromGit
      ? [`git+${pathToFileURL(resolve("."))}#${run("git", ["rev-parse", "HEAD"], ".").trim()}`]
      : [tarball(), "--ignore-scripts"];
    run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...source]);
  }, 1_800_000);
  afterAll(remove);

  test("demo prints the transcript", () => {
    expect(run(command, ["demo"])).toContain("resumed agent still recalls: Sure: your name is Sam");
  });

  test("pack writes each format", () => {
    for (const format of ["site", "html", "scorm"]) {
      run(command, ["pack", "--format", format, "--out", format, "--lab", ownLab]);
    }
    expect(
      ["site/memory-lab.js", "html", "scorm"].filter((path) => !existsSync(join(project, path))),
    ).toEqual([]);
  });

  test("serve answers with the lab and its script", async () => {
    const server = spawn(command, ["serve", "--port", "0"], { cwd: project });
    try {
      const [address] = /http:\S+/.exec(String(await once(server.stdout, "data")));
      expect(await (await fetch(address)).text()).toContain("<memory-lab page");
      expect((await fetch(`${address}memory-lab.js`)).status).toBe(200);
    } finally {
      server.kill();
    }
  });

  test("the API runs, and its types check", () => {
    const program = `import { loadCore } from "agent-memory-lab";
      import { liveModel } from "agent-memory-lab/live";
      const agent = new (await loadCore()).MemoryAgent();
      console.log((await agent.chat("My name is Sam.")).reply, typeof liveModel);`;
    writeFileSync(join(project, "use.mjs"), program);
    expect(run(process.execPath, ["use.mjs"])).toBe("Sure: your name is Sam. function\n");

    writeFileSync(join(project, "use.mts"), `${program}\n// @ts-expect-error\nagent.chat(1);`);
    const tsc = resolve("node_modules/typescript/bin/tsc");
    expect(
      run(process.execPath, [tsc, "--noEmit", "--strict", "--module", "nodenext", "use.mts"]),
    ).toBe("");
  });
});
