import puppeteer from "puppeteer-core";
import { findBrowser } from "../../tools/browsers.js";

/** Runs `use` with a tab of the system's Firefox, which Playwright cannot drive. */
export async function withFirefox(use) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("firefox"),
    timeout: 120_000,
  });
  try {
    return await use(await browser.newPage());
  } finally {
    await browser.close();
  }
}
