/** Writes the package's type declarations to dist/types. */
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";

const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");

rmSync("dist/types", { recursive: true, force: true });
execFileSync(process.execPath, [tsc, "-p", "tsconfig.types.json"], { stdio: "inherit" });
mkdirSync("dist/types/wasm/generated", { recursive: true });
copyFileSync("wasm/generated/core.d.ts", "dist/types/wasm/generated/core.d.ts");
