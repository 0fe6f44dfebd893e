/** `npm run dev`: serves the lab, and builds it again whenever a source file is saved. */
import { spawn, spawnSync } from "node:child_process";
import { watch } from "node:fs";

const pageScripts = ["tools/toolchain/build-core.ts", "tools/build/site.ts"];
const packageScripts = ["tools/build/package.ts", "tools/build/types.ts"];
const settleMs = 200;

const succeeds = (script: string) =>
  spawnSync(process.execPath, ["--import", "tsx", script], { stdio: "inherit" }).status === 0;

if (!succeeds("tools/build/all.ts")) process.exit(1);
spawn(process.execPath, ["dist/cli/main.js", "serve"], { stdio: "inherit" });

let timer: NodeJS.Timeout | undefined;
for (const folder of ["core", "wasm/api", "wasm/bindings", "lib", "cli", "web", "lab"]) {
  watch(folder, { recursive: true }, () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (!pageScripts.every(succeeds)) return;
      console.log("Built the page: reload it.");
      if (packageScripts.every(succeeds)) console.log("Built the API and the command.");
    }, settleMs);
  });
}
