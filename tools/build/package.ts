/** Builds what runs in Node: the JavaScript API in dist/api, and the command in dist/cli. */
import { chmodSync, copyFileSync, rmSync } from "node:fs";
import { build, type Plugin } from "vite";
import manifest from "../../package.json" with { type: "json" };
import { lessons } from "../lessons/plugin.js";

const shebang = "#!/usr/bin/env node";

/** A glob's imports are put above the first line, where a shebang then breaks the parse. */
const withoutShebang: Plugin = {
  name: "without-shebang",
  enforce: "pre",
  transform: (code) => (code.startsWith(shebang) ? code.slice(shebang.length) : undefined),
};

for (const folder of ["dist/api", "dist/cli"]) rmSync(folder, { recursive: true, force: true });

await build({
  configFile: false,
  logLevel: "warn",
  plugins: [lessons(), withoutShebang],
  // Everything else is bundled, so that an install brings only the SDKs with it.
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    target: "node20",
    emptyOutDir: false,
    rolldownOptions: {
      input: {
        "api/index": "wasm/api/index.ts",
        "api/live": "web/live/index.ts",
        "cli/main": "cli/main.ts",
      },
      // Beside core.wasm, which the API looks for next to its own code.
      output: {
        chunkFileNames: "api/[name]-[hash].js",
        banner: ({ name }) => (name === "cli/main" ? shebang : ""),
      },
    },
  },
});

copyFileSync("wasm/generated/core.wasm", "dist/api/core.wasm");
chmodSync("dist/cli/main.js", 0o755);
