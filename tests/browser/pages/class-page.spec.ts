import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { builtInLab } from "../../../tools/lessons/plugin.js";
import { loadCore } from "../../../wasm/api/index.js";
import { classOf200, otherScripts } from "../../support/hand-ins.js";
import { expect, test } from "../../support/lab-test.js";

const frozen = readFileSync("tests/fixtures/hand-in-v1.json", "utf8");
const rowsOn = (page) => page.getByRole("table", { name: "Hand-ins" }).locator("tbody tr");

test.beforeEach(({ page, site }) => page.goto(`${site.url}class/`));

/** Notes the progress bar's value in each frame that the browser draws. */
function watchFrames() {
  window.drawn = new Set();
  const look = () => {
    const bar = document.querySelector("memory-lab-class").shadowRoot.querySelector("progress");
    if (bar) window.drawn.add(bar.value);
    requestAnimationFrame(look);
  };
  look();
}

test("200 hand-ins give the table, the chart and the CSV, with a progress bar on the way", async ({
  page,
}) => {
  test.slow();
  const { zip, scores } = await classOf200(await loadCore(), await builtInLab("memory"));
  await expect(page.getByText("A hand-in does not prove who made it.")).toBeVisible();
  await page.evaluate(watchFrames);
  await page
    .getByLabel("Choose files")
    .setInputFiles({ name: "lms.zip", mimeType: "application/zip", buffer: Buffer.from(zip) });
  await expect(page.getByRole("status")).toHaveText(
    "199 hand-ins checked. 1 has notes. 2 files set aside.",
    { timeout: 120_000 },
  );
  expect(await page.evaluate(() => window.drawn.size)).toBeGreaterThan(2);

  const shown = await rowsOn(page).evaluateAll((rows) =>
    rows.map(({ cells }) => [cells[0].innerText, parseInt(cells[1].innerText)]),
  );
  expect(new Map(shown)).toEqual(scores);
  await expect(page.getByRole("region", { name: "Set aside" })).toContainText(
    /Student 200.*cut short/,
  );
  await expect(page.getByText("Step 5, New session, was the hardest: 39 of 199")).toBeVisible();
  const counts = page.getByRole("table", { name: "Where the class got stuck" });
  await expect(counts.getByRole("row", { name: "New session" }).getByRole("cell")).toHaveText([
    "39",
    "0",
    "0",
    "160",
    "0",
  ]);

  const notes = page.getByRole("button", { name: "Notes", exact: true });
  await notes.click();
  await notes.click();
  await expect(rowsOn(page).first()).toContainText(/Student 10\s+4\/8\s*≠\s8\/8/);
  await page.getByRole("searchbox").fill("zoe");
  await expect(rowsOn(page)).toHaveText([/Zoë Ångström/]);

  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download CSV" }).click();
  const csv = readFileSync(await (await saving).path(), "utf8");
  expect(csv).toMatch(/^\ufeff"Name"/);
  for (const name of [...otherScripts, "'=1+1"]) expect(csv).toContain(`\r\n"${name}",`);
});

async function drop(page, text) {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "dropped.json"));
    return transfer;
  }, text);
  await page.getByRole("region", { name: "Add hand-ins" }).dispatchEvent("drop", { dataTransfer });
}

test("a dropped hand-in opens to its turns, and its text stays text", async ({ page }) => {
  await drop(page, JSON.stringify({ ...JSON.parse(frozen), names: ["<img src=x>"] }));
  await page.getByRole("button", { name: "<img src=x>" }).press("Enter");
  const dialog = page.getByRole("dialog", { name: "<img src=x>" });
  await dialog.getByText("Turns and facts").first().click();
  await expect(dialog.getByText("Sure: your name is Sam.").first()).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "<img src=x>" })).toBeFocused();

  await page.getByRole("checkbox", { name: "9 Show it" }).uncheck();
  await expect(rowsOn(page)).toContainText("7/7");
  await page.getByRole("button", { name: "Start again" }).click();
  await expect(rowsOn(page)).toHaveCount(0);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(rowsOn(page)).toContainText("7/7");

  const asking = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asking).type()).toBe("beforeunload");
  await (await asking).dismiss();
});

test("opened from a disk, the class page and the instructor's page say what to do", async ({
  page,
}) => {
  const advice = page.getByText("cannot start from a disk");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await expect(advice).toBeHidden();
  for (const name of ["class", "instructor"]) {
    await page.goto(pathToFileURL(`dist/site/${name}/index.html`).href);
    await expect(advice).toBeVisible();
  }
});

test("nothing can be downloaded while files are checked, and Cancel gives way to no other button", async ({
  page,
}) => {
  await drop(page, frozen);
  const canvas = page.getByRole("button", { name: "Download for Canvas" });
  await expect(canvas).toBeEnabled();
  await page.evaluate(() => (Blob.prototype.arrayBuffer = () => new Promise(() => {})));
  await drop(page, frozen);
  const cancel = await page.getByRole("button", { name: "Cancel" }).boundingBox();
  await expect(canvas).toBeDisabled();
  await expect(page.getByText("0 of 1")).toHaveCount(0);
  const clear = await page.getByRole("button", { name: "Start again" }).boundingBox();
  expect(clear.y + clear.height).toBeLessThan(cancel.y);
});

test("a folder of hand-ins for the instructor's own lesson is checked once that is given", async ({
  page,
}, info) => {
  const [lesson, work] = [info.outputPath("lesson"), info.outputPath("work")];
  cpSync("lab/memory", lesson, { recursive: true });
  const head = join(lesson, "lab.md");
  writeFileSync(head, readFileSync(head, "utf8").replace("id: memory", "id: mine"));
  mkdirSync(join(work, "sam"), { recursive: true });
  writeFileSync(join(work, "sam/a.json"), frozen.replace('"id": "memory"', '"id": "mine"'));

  await page.getByLabel("Choose a folder").setInputFiles(work);
  await expect(page.getByRole("region", { name: "Set aside" })).toContainText(
    'work/sam/a.json: It is for the lab "mine"',
  );
  await page.getByText("Use your own lesson").click();
  await page.getByLabel("Choose the lesson's folder").setInputFiles(lesson);
  await expect(rowsOn(page)).toContainText("8/8");
  await expect(page.getByRole("region", { name: "Set aside" })).toHaveCount(0);
});

for (const colorScheme of ["light", "dark"]) {
  test(`the ${colorScheme} page passes axe, and fits a 320 px phone`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 640 });
    await drop(page, frozen.replace('"passed": 8', '"passed": 9'));
    await drop(page, "nothing");
    await expect(page.getByRole("status")).toContainText("1 file set aside");
    await page.evaluate(axe.source);
    const faults = () =>
      page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id));
    expect(await faults()).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    for (const name of ["Students", "Hand-ins"]) {
      const note = page.getByRole("table", { name }).getByText("Claims 9 of 8").first();
      const { x, width } = await note.boundingBox();
      expect(x + width).toBeLessThanOrEqual(320);
    }
    await page.getByRole("button", { name: "Sam & 李明" }).click();
    expect(await faults()).toEqual([]);
  });
}
