import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { optionNames } from "../../../lib/lesson/pack/options.js";
import * as vocabulary from "../../../lib/lesson/vocabulary.js";
import manifest from "../../../package.json";

const names = (value) =>
  [
    ...Object.getOwnPropertyNames(value),
    ...Object.getOwnPropertyNames(Object.getPrototypeOf(value) ?? {}),
  ]
    .filter(
      (name) => !(name in Object.prototype || name in Function.prototype) || name === "length",
    )
    .sort();

const help = (...words) =>
  spawnSync(process.execPath, ["dist/cli/main.js", ...words, "--help"], { encoding: "utf8" })
    .stdout;

// A name may be added to this snapshot. None may leave it: programs and lessons rely on each.
test("the public names are those of the release", async () => {
  const modules = {};
  for (const [name, entry] of Object.entries(manifest.exports)) {
    if (entry.default) modules[name] = await import(/* @vite-ignore */ `../../../${entry.default}`);
  }
  const core = await modules["."].loadCore();
  const agent = new core.MemoryAgent();
  const commands = [...help().matchAll(/^ {2}(?!help)([a-z]+)/gm)].map(([, name]) => name);
  const surface = {
    exports: Object.fromEntries(
      Object.entries(modules).map(([name, module]) => [name, Object.keys(module).sort()]),
    ),
    core: names(core),
    trials: names(core.trials),
    statics: ["MemoryAgent.loadState", "MemoryAgent.replay", "LongTermMemory.loadState"].filter(
      (path) => path.split(".").reduce((owner, name) => owner[name], core),
    ),
    agent: names(agent),
    ...Object.fromEntries(
      ["shortTerm", "longTerm", "journal", "experiments", "files"].map((part) => [
        part,
        names(agent[part]),
      ]),
    ),
    settings: agent.settings,
    trace: names((await agent.chat("Hello.")).trace),
    commands: Object.fromEntries(
      commands.map((name) => [name, [...new Set(help(name).match(/--[a-z-]+/g))]]),
    ),
    elementOptions: optionNames,
    lessonNames: { ...vocabulary },
  };
  await expect(`${JSON.stringify(surface, null, 2)}\n`).toMatchFileSnapshot(
    "../../fixtures/public-names.json",
  );
});
