import { expect, test } from "../../support/lab-test.js";
import { doSteps, sam } from "../../support/nine-steps.js";
import { serveSite } from "../../support/site.js";
import { Student } from "../../support/student.js";
import {
  checkpointText,
  downloadBy,
  facts,
  fillStorage,
  inDialog,
  newTab,
  paste,
  pickFile,
  playWith,
  saveAs,
  saveCheckpoint,
  storedValues,
} from "../../support/checkpoint-actions.js";

const foreign = (values) =>
  Object.entries(values)
    .filter(([key]) => !key.startsWith("memory-lab:"))
    .sort();

test("work is there after a reload that follows an action at once", async ({ student, page }) => {
  await playWith(student, "I play the oboe.");
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await student.say("My name is Ada.");
  await page.reload();
  await expect(student.turns).toHaveCount(2);
  await expect(facts(student)).toContainText(["I play the oboe."]);
});

test("with storage full nothing claims to be saved, export is offered, and earlier work stays", async ({
  student,
  page,
  browser,
  site,
}) => {
  await playWith(student, "I play the oboe.");
  await saveCheckpoint(student, "Earlier");
  await fillStorage(page);
  const before = foreign(await storedValues(page));

  await student.remember("I row on Sundays.");
  await student.button("Checkpoints").click();
  await saveAs(student, "Later");
  await expect(student.dialog.getByRole("alert")).toContainText("could not be stored");
  await student.button("Close").click();
  await student.open(2);
  await expect(page.getByText("Storage is full")).toBeVisible();
  await expect(page.getByText(/^Saved$|“Later” is saved/)).toHaveCount(0);
  await student.button("Export").click();
  const file = await downloadBy(page, inDialog(student, "Download file"));

  await page.reload();
  await student.open("Free play");
  await student.button("Checkpoints").click();
  await inDialog(student, "Open Earlier").click();
  await expect(student.dialog).toContainText("I play the oboe.");
  expect(foreign(await storedValues(page))).toEqual(before);

  const elsewhere = await newTab(browser, site.url);
  await elsewhere.menu("Checkpoints");
  await pickFile(elsewhere.page, elsewhere, file.name, file.text);
  await inDialog(elsewhere, "Open").click();
  await expect(elsewhere.stepButton(2)).toHaveAttribute("aria-current", "step");
  await elsewhere.page.reload();
  await elsewhere.open("Free play");
  await expect(facts(elsewhere)).toContainText(["oboe", "I row on Sundays."]);
});

test("in a frame that may only run scripts, the steps pass from memory and a checkpoint leaves as text", async ({
  page,
  browser,
}) => {
  const site = await serveSite({
    intercept(request, response) {
      response.setHeader("Access-Control-Allow-Origin", "*");
      if (request.url !== "/host") return false;
      response.setHeader("Content-Type", "text/html");
      return response.end(
        '<iframe sandbox="allow-scripts" src="/" width="1200" height="700"></iframe>',
      );
    },
  });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(`${site.url}host`);
  const student = new Student(page.frameLocator("iframe"));
  await student.expectPassed(1);
  for (const step of [2, 3, 4, 5, 6, 7]) {
    await student.open(step);
    await student.showMe();
    await student.expectPassed(step);
  }
  await expect(student.root.getByText(/your work will not be kept/)).toBeVisible();

  const text = await checkpointText(student);
  await inDialog(student, "Download file").click();
  await expect(student.dialog.getByRole("status")).toContainText("If no file arrives");
  await inDialog(student, "Copy text").click();
  await expect(student.dialog.getByRole("status")).toContainText("Copied.");
  const partner = await newTab(browser, site.url);
  await partner.menu("Checkpoints");
  await paste(partner, text);
  await inDialog(partner, "Open").click();
  expect(await checkpointText(partner)).toBe(text);
  expect(errors).toEqual([]);
  site.close();
});

for (const order of [
  [0, 1],
  [1, 0],
]) {
  test(`two tabs' facts are both recoverable when tab ${order[0] + 1} closes first`, async ({
    context,
    site,
  }) => {
    const tabs = [await newTab(context, site.url), await newTab(context, site.url)];
    await playWith(tabs[0], "Fact A");
    await playWith(tabs[1], "Fact B");
    for (const { page } of tabs) await expect(page.getByText(/another tab/i)).toBeVisible();
    for (const at of order) await tabs[at].page.close();

    const student = await newTab(context, site.url);
    await expect(facts(student)).toContainText(["Fact B"]);
    for (const [fact, action] of [
      ["Fact A", /^Switch to Copy/],
      ["Fact B", /^Restore Your work before/],
    ]) {
      await student.button("More").click();
      await student.button("Review stored work").first().click();
      await expect(student.dialog).toContainText(fact);
      await student.button(action).click();
      await expect(facts(student)).toContainText([fact]);
    }
    await student.menu("Review stored work");
    await student.button(/^Discard/).click();
    await student.button(/^Delete for good/).click();
    await expect(student.dialog).toContainText("no other copies");
    expect(JSON.stringify(await storedValues(student.page))).not.toContain("Fact A");
  });
}

test("labs at two paths stay apart, and Clear my data removes one lab's keys alone", async ({
  context,
}) => {
  const site = await serveSite({
    intercept: (request) => void (request.url = request.url.replace(/^\/[ab]\//, "/")),
  });
  const [a, b] = [await newTab(context, `${site.url}a/`), await newTab(context, `${site.url}b/`)];
  await a.page.evaluate(() => localStorage.setItem("theme", "dark"));
  await playWith(a, "Fact A");
  await playWith(b, "Fact B");
  await a.menu("Clear my data");
  await inDialog(a, "Clear everything").click();
  await expect(a.stepButton(1)).toHaveAttribute("aria-current", "step");
  const left = await storedValues(a.page);
  expect(Object.keys(left).filter((key) => !key.startsWith("memory-lab:/b/:"))).toEqual(["theme"]);
  await b.page.reload();
  await expect(facts(b)).toContainText(["Fact B"]);
  site.close();
});

test("a damaged stored value is reported, kept through new work, and offered", async ({
  student,
  page,
}) => {
  await playWith(student, "I play the oboe.");
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage[key] = localStorage[key].slice(0, -5);
  });
  await page.reload();
  await expect(page.getByText("Some stored work is damaged")).toBeVisible();
  await playWith(student, "New work");
  await student.button("Review stored work").click();
  await student.button(/^Show text/).click();
  await expect(student.dialog.getByRole("textbox")).toHaveValue(/I play the oboe/);
});

test("work from an earlier version of the lab shows its date, and can be resumed or left", async ({
  student,
  page,
}) => {
  await page.clock.setFixedTime("2025-03-04T12:00:00Z");
  await playWith(student, "I play the oboe.");
  await student.open(2);
  await page.locator("memory-lab-app").evaluate(({ lab }) => {
    lab.work.record.labVersion = lab.lesson.version - 1;
    lab.save();
  });
  await page.clock.setFixedTime("2026-03-04T12:00:00Z");
  await page.reload();
  const notice = page.getByText(/updated since you last worked on it, on March 4, 2025/);
  await expect(notice).toBeVisible();
  await student.button("Start fresh").click();
  await expect(student.stepButton(1)).toHaveAttribute("aria-current", "step");
  await student.button("Undo").click();
  await student.button("Resume").click();
  await page.reload();
  await student.open("Free play");
  await expect(facts(student)).toContainText(["oboe"]);
  await expect(notice).toHaveCount(0);
});

test("a thousand turns stay small in wasm memory and in the document, at 320 px", async ({
  student,
  page,
}) => {
  await student.open("Free play");
  await page.setViewportSize({ width: 320, height: 600 });
  const [before, after] = await page.locator("memory-lab-app").evaluate(async ({ lab }) => {
    const before = lab.core.memoryBytes();
    for (let n = 0; n < 500; n++) await lab.agent.chat(`My lucky number is ${n}.`);
    lab.act();
    return [before, lab.core.memoryBytes()];
  });
  expect(before).toBeLessThanOrEqual(16 * 2 ** 20);
  expect(after).toBeLessThan(64 * 2 ** 20);
  expect(await page.evaluate(() => typeof SharedArrayBuffer)).toBe("undefined");
  await page.reload();
  await student.say("What is my lucky number?");
  await expect(student.turns.last()).toContainText("499");
  expect(await student.turns.count()).toBeLessThan(100);
  await student.button("Checkpoints").click();
  expect(await student.dialog.evaluate((dialog) => dialog.scrollWidth)).toBeLessThanOrEqual(320);
});

test("the core starts when it is served with the wrong type, and says so when it is unloadable", async ({
  page,
  site,
}) => {
  const student = new Student(page);
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }),
  );
  await page.goto(site.url);
  await student.expectPassed(1);
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "not WebAssembly" }));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("could not start");
});

test("a first visit follows a second tab, and work outlasts a failure to load the code that merges it", async ({
  page,
  site,
}) => {
  const merging = "**/assets/merging-*.js";
  const student = new Student(page);
  await page.goto(site.url);
  await student.expectPassed(1);
  const tab = await page.context().newPage();
  const other = new Student(tab);
  await tab.goto(`${site.url}?step=2`);
  await other.say("My name is Ada.");
  await other.say("What is my name?");
  await student.expectPassed(2);
  await tab.close();

  const stored = await storedValues(page);
  await page.route(merging, (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Check your connection and reload");
  expect(await storedValues(page)).toEqual(stored);
  await page.unroute(merging);
  await page.reload();
  await student.expectPassed(2);
});

test("a pass is kept although free play does not fit, and the warning names free play", async ({
  student,
  page,
}) => {
  await playWith(student, "I play the oboe.");
  await page.evaluate(() => localStorage.setItem("room", "x".repeat(12_000)));
  await fillStorage(page);
  await page.evaluate(() => localStorage.removeItem("room"));
  await student.say("word ".repeat(6000));
  await doSteps(student, [2], sam);
  await expect(page.getByText("your newest work in “Free play” will not be kept")).toBeVisible();

  await page.reload();
  await student.expectPassed(2);
  await student.open("Free play");
  await expect(facts(student)).toContainText(["I play the oboe."]);
});
