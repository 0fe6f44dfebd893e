import { defineConfig } from "vite";
import { cellSandbox } from "./tools/cell/plugin.js";
import { lessons } from "./tools/lessons/plugin.js";

export default defineConfig({
  root: "web",
  base: "./",
  logLevel: "warn",
  plugins: [lessons(), cellSandbox()],
  build: { outDir: "../dist/site", emptyOutDir: true, target: "es2022", assetsInlineLimit: 0 },
});
