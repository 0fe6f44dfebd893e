/**
 * The longest task on the page's main thread, for each heavy thing that a user can do.
 * MEMORY_LAB_ROWS, a regular expression, chooses scenes by their name.
 */
import { chromium } from "@playwright/test";
import { serveSite } from "../../tests/support/site.js";
import { loadCore } from "../../wasm/api/index.js";
import { findBrowser } from "../browsers.js";
import { instructorScenes } from "./blocking/instructor.js";
import { longestTask, type Stage } from "./blocking/stage.js";
import { studentScenes } from "./blocking/student.js";
import { header, row } from "./figures.js";

const targetMs = 200;

export default async function blocking(): Promise<void> {
  const chosen = new RegExp(process.env.MEMORY_LAB_ROWS ?? "", "i");
  const [site, core] = [await serveSite(), await loadCore()];
  const browser = await chromium.launch({ executablePath: findBrowser("chromium") });
  const over: string[] = [];
  header("With", "Action", "Longest task, ms");
  try {
    for (const [scene, play] of Object.entries({ ...instructorScenes, ...studentScenes })) {
      if (!chosen.test(scene)) continue;
      const page = await browser.newPage({
        baseURL: site.url,
        viewport: { width: 1280, height: 800 },
      });
      page.setDefaultTimeout(60_000);
      const measure: Stage["measure"] = async (action, act) => {
        const ms = await longestTask(browser, page, act);
        row(scene, action, ms.toFixed(0));
        if (ms > targetMs) over.push(`${scene}: ${action}`);
      };
      await play({ page, core, measure });
      await page.close();
    }
  } finally {
    await browser.close();
    site.close();
  }
  console.log(`\nRows over ${targetMs} ms: ${over.join("; ") || "none"}.`);
}
