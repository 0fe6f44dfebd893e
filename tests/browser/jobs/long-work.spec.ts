import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inDialog, pickFile, storedValues } from "../../support/checkpoint-actions.js";
import { expect, strictPolicy, test } from "../../support/course-test.js";
import { Student } from "../../support/student.js";

const handIn = readFileSync("tests/fixtures/hand-in-v1.json", "utf8");
const longChat = JSON.stringify(
  Array.from({ length: 4000 }, (_, at) => ({
    role: at % 2 ? "assistant" : "user",
    content: `This is turn ${at} of a long chat.`,
  })),
);

/** While `window.held` is set, a worker gets no request, so its task lasts until it is cancelled. */
function holdableWorkers() {
  const { postMessage } = Worker.prototype;
  window.jobs = [];
  Worker.prototype.postMessage = function (request) {
    if (window.held) return;
    window.jobs.push(request.name);
    postMessage.call(this, request);
  };
}

const hold = (page, held = true) => page.evaluate((held) => (window.held = held), held);

async function cancel(page, label) {
  await expect(page.getByRole("progressbar", { name: label })).toBeVisible();
  await page
    .getByRole("alertdialog", { name: label })
    .getByRole("button", { name: "Cancel" })
    .click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await hold(page, false);
}

async function importLongChat(page, student) {
  await student.button("Checkpoints").click();
  await pickFile(page, student, "chat.json", longChat);
  await inDialog(student, "Open").click();
  await expect(student.turns.last()).toContainText("turn 3999");
}

test.beforeEach(({ page }) => page.addInitScript(holdableWorkers));

test("under the strict policy, each long task of a student can be cancelled without a trace, and then done", async ({
  page,
  serve,
}) => {
  test.slow();
  await page.goto(
    `${await serve({ headers: { "Content-Security-Policy": strictPolicy } })}?step=free-play`,
  );
  const student = new Student(page);
  await student.say("My name is Ada.");
  const before = await storedValues(page);

  await student.button("Checkpoints").click();
  await hold(page);
  await pickFile(page, student, "chat.json", longChat);
  await cancel(page, "Reading…");
  await expect(inDialog(student, "Choose a file")).toBeFocused();
  await pickFile(page, student, "chat.json", longChat);
  await expect(page.getByRole("dialog", { name: "Preview" })).toContainText("4000 turns");
  await hold(page);
  await inDialog(student, "Open").click();
  await cancel(page, "Opening…");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await storedValues(page)).toEqual(before);

  await inDialog(student, "Open").click();
  await expect(student.turns.last()).toContainText("turn 3999");
  expect(await page.evaluate(() => window.jobs)).toEqual(
    expect.arrayContaining(["read files", "import"]),
  );

  const box = student.chat.getByRole("textbox", { name: "Message" });
  const message = `My dog is Rex. ${"The weather was fine. ".repeat(1000)}`;
  await hold(page);
  await box.fill(message);
  await box.press("Enter");
  await student.button("Stop").click();
  await expect(student.button("Retry")).toBeVisible();
  await expect(student.turns.last()).toContainText("turn 3999");
  await hold(page, false);
  await student.button("Retry").click();
  await expect(box).toHaveValue("");
  await page.reload();
  await expect(student.turns.nth(-2)).toContainText("My dog is Rex.");

  const why = student.button("Why did it forget?").first();
  await why.waitFor();
  await hold(page);
  await why.click();
  await cancel(page, "Looking for the cause…");
  await expect(student.dialog).toHaveCount(0);
});

test("a long file still opens where the policy forbids workers", async ({ page, serve }) => {
  await page.goto(
    `${await serve({ headers: { "Content-Security-Policy": "worker-src 'none'" } })}?step=free-play`,
  );
  await importLongChat(page, new Student(page));
  expect(await page.evaluate(() => window.jobs)).not.toContain("import");
});

test("packing can be cancelled, and the single file that it gives has a worker of its own", async ({
  page,
  site,
  scratch,
}) => {
  test.slow();
  await page.goto(`${site.url}instructor/`);
  const download = page.getByRole("button", { name: "Download: Single file" });
  await hold(page);
  await download.click();
  await expect(page.getByRole("progressbar", { name: "Packing…" })).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByText("Packing…")).toHaveCount(0);

  await hold(page, false);
  const [file] = await Promise.all([page.waitForEvent("download"), download.click()]);
  const path = join(scratch, "lab.html");
  await file.saveAs(path);
  await page.goto(`${pathToFileURL(path)}?step=free-play`);
  await importLongChat(page, new Student(page));
  expect(await page.evaluate(() => window.jobs)).toContain("import");
});

test("cancelling on the class page keeps the hand-ins that were there, and a long table has pages", async ({
  page,
  site,
}) => {
  test.slow();
  await page.goto(`${site.url}class/`);
  const add = (from, count) =>
    page.getByLabel("Choose files").setInputFiles(
      Array.from({ length: count }, (_, at) => ({
        name: `${from + at}.json`,
        mimeType: "application/json",
        buffer: Buffer.from(
          JSON.stringify({ ...JSON.parse(handIn), names: [`Student ${from + at}`], steps: [] }),
        ),
      })),
    );
  const rows = page.getByRole("table", { name: "Hand-ins" }).locator("tbody tr");
  await add(1, 2);
  await expect(rows).toHaveCount(2);

  await hold(page);
  await add(3, 1);
  await expect(page.getByRole("progressbar", { name: "Checking hand-ins" })).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("status")).toContainText("2 hand-ins checked.");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await hold(page, false);
  await add(3, 201);
  await expect(page.getByRole("status")).toContainText("203 hand-ins checked.", {
    timeout: 60_000,
  });
  expect(await rows.count()).toBe(200);
  await page.getByRole("button", { name: "Next page" }).last().click();
  await expect(rows.locator("th")).toHaveText(["Student 201", "Student 202", "Student 203"]);
});

test("thousands of memories are forgotten all at once, or not at all", async ({ page, site }) => {
  test.slow();
  await page.goto(`${site.url}?step=free-play`);
  const student = new Student(page);
  await student.button("Checkpoints").click();
  await pickFile(
    page,
    student,
    "facts.txt",
    Array.from({ length: 1200 }, (_, at) => `Locker ${at} has a green door.`).join("\n"),
  );
  await inDialog(student, "Open").click();
  await student.button("Memory browser").click();
  await student.button("Forget all of these").click();
  const confirm = student.button("Forget for good");
  await confirm.waitFor();
  await hold(page);
  await confirm.click();
  await cancel(page, "Forgetting…");
  expect(JSON.stringify(await storedValues(page))).toContain("green door");

  await confirm.click();
  await expect(page.getByRole("list", { name: "Memories" }).getByRole("listitem")).toHaveCount(0);
  await expect
    .poll(async () => JSON.stringify(await storedValues(page)).includes("green door"))
    .toBe(false);
});
