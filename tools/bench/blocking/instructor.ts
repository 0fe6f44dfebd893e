import { strToU8, zipSync } from "fflate";
import { fileText } from "../../../lib/lesson/hand-in/format.js";
import { classOf, longHandIn, rosterOf } from "../growth/hand-in-samples.js";
import { button, downloadBy, type Scenes, type Stage, withFile } from "./stage.js";

async function addHandIns({ page, measure }: Stage, name: string, content: string | Uint8Array) {
  await page.goto("class/");
  await withFile(name, content, (path) =>
    measure("Check, and draw the tables", async () => {
      await page.locator("input[type=file]").first().setInputFiles(path);
      await page.locator("memory-lab-report").waitFor();
    }),
  );
}

export const instructorScenes: Scenes = {
  async "One hand-in of 10,000 facts and 1,000 exchanges"(stage) {
    const { page, core, measure } = stage;
    await addHandIns(stage, "hand-in.json", fileText(await longHandIn(core, 10_000, "all")));
    await measure("Open it", () => page.locator("memory-lab-report tbody button").first().click());
  },

  async "1,000 hand-ins"(stage) {
    const { page, core, measure } = stage;
    const files = Object.entries(await classOf(core, 1000, "all different", 9));
    const zip = zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])));
    await addHandIns(stage, "submissions.zip", zip);
    const report = page.locator("memory-lab-report");
    await measure("Sort", () => report.locator("thead button").first().click());
    await measure("Turn the page", () => button(report, "Next page").click());
    await measure("Change the steps that count", () =>
      report.locator("fieldset input").first().click(),
    );
    // Half of the class is not on the roster, so their names have to be matched by hand.
    await withFile("roster.csv", rosterOf(500), (path) =>
      measure("Add a roster", async () => {
        await page.locator(".roster input").setInputFiles(path);
        await page.locator("#unmatched").waitFor();
      }),
    );
    await measure("Download for Canvas", () =>
      downloadBy(page, page.locator(".exports button").first()),
    );
    await measure("Download CSV", () => downloadBy(page, page.locator("button.primary")));
  },

  async "The instructor's page"({ page, measure }) {
    await page.goto("instructor/");
    await page.locator("memory-lab-guide").waitFor();
    for (const name of ["SCORM package", "Single file", "Site"]) {
      await measure(`Download: ${name}`, () =>
        downloadBy(page, page.locator(`[aria-label="Download: ${name}"]`)),
      );
    }
  },
};
