import { writeFile } from "node:fs/promises";
import { withFirefox } from "../../support/firefox.js";
import { expect, test } from "../../support/lab-test.js";
import {
  checkpointText,
  downloadBy,
  inDialog,
  playWith,
} from "../../support/checkpoint-actions.js";

/** Runs in the page: the first element, through every shadow root, that fits. */
function find(selector, text) {
  const roots = [document];
  for (const root of roots) {
    for (const element of root.querySelectorAll("*")) {
      if (element.matches(selector) && (!text || element.textContent.trim() === text))
        return element;
      if (element.shadowRoot) roots.push(element.shadowRoot);
    }
  }
}

test("a checkpoint saved in Chromium opens in Firefox, and saves there as the same bytes", async ({
  student,
  page,
  site,
}, info) => {
  test.slow();
  await playWith(student, '我的猫叫豆豆 🦎 and "Zoë" \\ \u2028 too');
  await student.say("My name is Zoë.");
  await student.setBudget(33);
  await checkpointText(student);
  const file = await downloadBy(page, inDialog(student, "Download file"));
  await writeFile(info.outputPath(file.name), file.text);

  await withFirefox(async (tab) => {
    await tab.setViewport({ width: 1280, height: 800 });
    const element = (selector, text) =>
      tab.waitForFunction(find, { polling: 100, timeout: 60_000 }, selector, text);
    const press = async (name) =>
      (await element("button", name)).evaluate((button) => button.click());
    await tab.goto(site.url);
    await tab.waitForFunction(() => performance.getEntriesByName("memory-lab:ready").length > 0);
    await press("Free play");
    await press("Checkpoints");
    await (await element("input[type=file]")).uploadFile(info.outputPath(file.name));
    await press("Open");
    await element("button", "Undo");
    // After a reload the bytes have also been through Firefox's localStorage.
    await tab.reload();
    await press("Checkpoints");
    await press("Share this agent");
    const saved = await (await element("textarea[readonly]")).evaluate((field) => field.value);
    expect(saved).toBe(file.text);
    expect(saved).toContain("豆豆 🦎");
  });
});
