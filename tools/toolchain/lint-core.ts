/** Checks the C++, or just the given files or folders. With --fix it only formats them. */
import { readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import layers from "../../layers.json" with { type: "json" };
import { cppFilesIn, projectFolder } from "./folders.js";
import { layerFaults } from "./layers.js";
import { run, runScript } from "./programs.js";
import { setUpToolchain } from "./setup.js";
import { tidy } from "./tidy.js";

function select(paths: string[]): string[] {
  // The .inc files are generated tables.
  const all = cppFilesIn("core", "wasm/bindings", "examples", "tests/core").filter(
    (file) => !file.endsWith(".inc"),
  );
  if (paths.length === 0) return all;
  return paths.flatMap((given) => {
    const path = relative(projectFolder, resolve(given));
    const files = all.filter((file) => file === path || file.startsWith(`${path}/`));
    if (files.length === 0) throw new Error(`There is no C++ to check at ${given}.`);
    return files;
  });
}

/** Reads the whole core, because a cycle can pass through files that were not named. */
function checkLayers(): void {
  const read = (file: string) => [file, readFileSync(join(projectFolder, file), "utf8")] as const;
  const faults = layerFaults(layers.core, Object.fromEntries(cppFilesIn("core").map(read)));
  if (faults.length > 0) throw new Error(faults.join("\n"));
}

await runScript(async () => {
  const { values, positionals } = parseArgs({
    options: { fix: { type: "boolean" } },
    allowPositionals: true,
  });
  const files = select(positionals);
  const env = await setUpToolchain();
  run("clang-format", [...(values.fix ? ["-i"] : ["--dry-run", "--Werror"]), ...files], env);
  if (values.fix) return;

  checkLayers();
  // A header is checked with the sources that include it.
  const failed = await tidy(
    files.filter((file) => file.endsWith(".cpp")),
    env,
  );
  if (failed.length > 0) throw new Error(`clang-tidy found faults in ${failed.join(", ")}.`);
});
