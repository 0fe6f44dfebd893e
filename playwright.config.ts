import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  workers: 2,
  // A test that needs its second try is listed as flaky, and should be fixed.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath: findBrowser("chromium") },
  },
});
