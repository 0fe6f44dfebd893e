import { defineConfig } from "vitest/config";
import { lessons } from "./tools/lessons/plugin.js";

export default defineConfig({
  plugins: [lessons()],
  test: { include: ["tests/node/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});
