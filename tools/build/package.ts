/** Builds what runs in Node: the JavaScript API in dist/api, and the command in dist/cli. */
import { chmodSync, copyFileSync, rmSync } from "node:fs";
import { build } from "vite";
import manifest from "../../package.json" with { type: "json" };
import { lessons } from "../lessons/plugin.js";

for (const folder of ["dist/api", "dist/cli"]) rmSync(folder, { recursive: true, force: true });

await build({
  configFile: false,
  logLevel: "warn",
  plugins: [lessons()],
  // Everything else is bundled, so that an install brings only the SDKs with it.
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    target: "node20",
    emptyOutDir: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: {
        "api/index": "wasm/api/index.ts",
        "api/live": "lib/models/live/index.ts",
        "api/meaning": "lib/models/meaning/index.ts",
        "cli/main": "cli/main.ts",
      },
      // Beside core.wasm, which the API looks for next to its own code.
      output: {
        chunkFileNames: "api/[name]-[hash].js",
      },
    },
  },
});

copyFileSync("wasm/generated/core.wasm", "dist/api/core.wasm");
const runtime = "ort-wasm-simd-threaded.wasm";
copyFileSync(`node_modules/onnxruntime-web/dist/${runtime}`, `dist/api/${runtime}`);
chmodSync("dist/cli/main.js", 0o755);
