import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { doLiveStep, test } from "../../support/live-student.js";
import { doSteps, sam } from "../../support/nine-steps.js";
import { Student } from "../../support/student.js";

for (const learner of [sam, { name: "Зоя Ким", hobby: "playing the oboe" }]) {
  test(`${learner.name} does all nine steps, and only step 8 leaves the origin`, async ({
    page,
    site,
    server,
  }) => {
    const origins = new Set();
    page.context().on("request", (request) => origins.add(new URL(request.url()).origin));
    const elsewhere = () =>
      [...origins].filter((origin) => origin !== "null" && !site.url.startsWith(origin));
    await page.goto(site.url);
    const student = new Student(page);

    await expect(student.output).toHaveText("deps ok");
    await doSteps(student, [1, 2, 3, 4, 5, 6, 7], learner);
    expect(elsewhere()).toEqual([]);

    await doLiveStep(student, server);
    expect(elsewhere()).toEqual([new URL(server.url).origin]);

    origins.clear();
    await doSteps(student, [9], learner);
    const download = page.waitForEvent("download");
    await student.button("Download PNG").click();
    const png = readFileSync(await (await download).path());
    expect(png.subarray(1, 4).toString()).toBe("PNG");
    expect(elsewhere()).toEqual([]);

    await page.reload();
    for (let step = 1; step <= 9; step++) await student.expectPassed(step);
  });
}

test("the first load is at most 400 KB gzipped", async ({ page, site }) => {
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto(site.url, { waitUntil: "networkidle" });
  await expect(new Student(page).output).toHaveText("deps ok");
  expect(await page.evaluate(() => performance.getEntriesByName("memory-lab:ready").length)).toBe(
    1,
  );

  const files = await Promise.all(bodies);
  expect(files.some((file) => file.subarray(1, 4).toString() === "asm")).toBe(true);
  const bytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  console.log(`First load: ${bytes} bytes gzipped, in ${files.length} files`);
  expect(bytes).toBeLessThanOrEqual(400_000);
});

test("step 1 offers the whole glossary and help, which load on use", async ({ page, site }) => {
  const student = new Student(page);
  for (const [item, topic] of [
    ["Glossary", /vector store/i],
    ["If you get stuck", "The key was refused"],
  ]) {
    await page.goto(site.url);
    await expect(student.output).toHaveText("deps ok");
    await student.button("More").click();
    await student.button(item).click();
    await expect(student.dialog.getByRole("heading", { name: topic })).toBeVisible();
    await page.evaluate(() => localStorage.clear());
  }
});
