import { defineConfig } from "@playwright/test";
import config from "../../playwright.config.js";

// A real model on one thread of a busy machine takes its time.
export default defineConfig(config, {
  testDir: ".",
  outputDir: "../../test-results",
  workers: 1,
  timeout: 900_000,
  expect: { timeout: 400_000 },
});
