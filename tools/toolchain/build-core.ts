/** Compiles the core to wasm/generated, unless what is there was built from the same sources. */
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, buildFolder } from "./cmake.js";
import { constantsModule } from "./constants.js";
import { digestOf } from "./digest.js";
import { cppFilesIn, projectFolder } from "./folders.js";
import { runScript } from "./programs.js";
import { reorderFunctions } from "./reorder-functions.js";
import { setUpToolchain } from "./setup.js";

const generated = join(projectFolder, "wasm", "generated");
const products = ["core.js", "core.wasm", "core.d.ts"];
const constants = join(generated, "constants.ts");
const stamp = join(generated, "sources.sha256");

function isUpToDate(digest: string): boolean {
  const files = [stamp, constants, ...products.map((name) => join(generated, name))];
  return files.every((file) => existsSync(file)) && readFileSync(stamp, "utf8") === digest;
}

/**
 * The wrapper supplies the bytes, so the glue never looks for its .wasm file. Left as they are, its
 * uses of import.meta would make bundlers emit a second copy, and would break a classic worker.
 */
function detachGlue(file: string): void {
  const glue = readFileSync(file, "utf8")
    .replace(/new URL\((["']core\.wasm["']), ?import\.meta\.url\)\.href/, "$1")
    .replace(/(_scriptName ?= ?)import\.meta\.url/, '$1""');
  if (/^(?!\s*\/\/).*import\.meta/m.test(glue)) {
    throw new Error("This Emscripten's glue uses import.meta in a new way. Update detachGlue.");
  }
  writeFileSync(file, glue);
}

function replaceIn(name: string, pattern: RegExp, replacement: string): void {
  const file = join(generated, name);
  const text = readFileSync(file, "utf8");
  if (!pattern.test(text)) throw new Error(`This Emscripten's ${name} lacks ${pattern.source}.`);
  writeFileSync(file, text.replace(pattern, replacement));
}

function correctStrings(): void {
  // By default, the decoder would drop a U+FEFF from the start of a user's text.
  replaceIn(
    "core.js",
    /(UTF8Decoder ?=[^;]*?new TextDecoder)(\(\))?/,
    '$1("utf-8",{ignoreBOM:true})',
  );
  // Embind also accepts bytes for a string, and so declares that a record's text may be bytes.
  replaceIn("core.d.ts", /type EmbindString = .*/, "type EmbindString = string;");
}

await runScript(async () => {
  const recipe = [
    "CMakeLists.txt",
    "CMakePresets.json",
    "environment.yml",
    "wasm/bindings/utf8.js",
  ];
  const digest = digestOf([...recipe, ...cppFilesIn("core", "wasm/bindings")]);
  if (isUpToDate(digest)) return;

  const env = await setUpToolchain();
  console.log("Compiling the core to WebAssembly.");
  console.log("A machine's first link also builds Emscripten's libraries: allow a few minutes.");
  await build("wasm", env);

  mkdirSync(generated, { recursive: true });
  for (const name of products) copyFileSync(join(buildFolder("wasm"), name), join(generated, name));
  reorderFunctions(join(generated, "core.wasm"), env);
  detachGlue(join(generated, "core.js"));
  correctStrings();
  writeFileSync(constants, await constantsModule(generated));
  writeFileSync(stamp, digest);
});
