/** Gives TypeScript the core's enums and limits as a module that needs no WebAssembly to load. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

type Exports = Record<string, unknown>;

async function startCore(folder: string): Promise<Exports> {
  const glue = (await import(pathToFileURL(join(folder, "core.js")).href)) as {
    default: (options: object) => Promise<Exports>;
  };
  const module = await WebAssembly.compile(readFileSync(join(folder, "core.wasm")));
  return glue.default({
    instantiateWasm: (imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void) =>
      done(new WebAssembly.Instance(module, imports)),
  });
}

/** The list for `ReadPolicy` is named `readPolicies`. */
function listName(type: string): string {
  const plural = `${type.replace(/y$/, "ie").replace(/(s|ch)$/, "$1e")}s`;
  return plural.charAt(0).toLowerCase() + plural.slice(1);
}

/** Embind makes an enum a function that holds each enumerator, in order, and a table `values`. */
function declareEnum([type, binding]: [string, unknown]): string[] {
  if (typeof binding !== "function" || !("values" in binding)) return [];
  const names = Object.keys(binding)
    .filter((key) => key !== "values" && key !== "argCount")
    .map((key) => key.replaceAll("_", "-"));
  return [
    `export const ${listName(type)} = ${JSON.stringify(names)} as const;`,
    `export type ${type} = (typeof ${listName(type)})[number];`,
  ];
}

/** The text of constants.ts, for the core that was built into `folder`. */
export async function constantsModule(folder: string): Promise<string> {
  const core = await startCore(folder);
  return [
    "// The build writes this file from wasm/bindings. Do not edit it.",
    `export const maxCount = ${String(core.maxCount)};`,
    ...Object.entries(core).flatMap(declareEnum),
    "",
  ].join("\n");
}
