import { readFileSync } from "node:fs";
import { expect, test } from "../../../support/lab-test.js";

async function download(page, student) {
  const saving = page.waitForEvent("download");
  await student.button("Download hand-in").click();
  return saving;
}

test("there is no hand-in until the instructor switches it on", async ({ student }) => {
  await student.open(9);
  await expect(student.button("Make my picture")).toBeVisible();
  await expect(student.guide.getByRole("region", { name: "Hand in" })).toHaveCount(0);
});

test("a pair's work goes from the lab to the class page, as a file and as text", async ({
  page,
  site,
  student,
}) => {
  test.slow();
  await page.goto(`${site.url}?hand-in`);
  await student.expectPassed(1);
  for (const step of [2, 3, 4, 5, 6, 7, 9]) {
    await student.open(step);
    await student.showMe();
    await student.expectPassed(step);
  }
  await student.button("Download hand-in").click();
  await expect(page.getByText("Type your name first.")).toBeVisible();
  await expect(page.getByLabel("Your name", { exact: true })).toBeFocused();
  await page.getByLabel("Your name", { exact: true }).fill("Sam");
  await page.getByLabel("Your partner's name").fill("李明");
  await page.getByLabel("In your own words").fill("<b>Recall</b> put it in the prompt.");

  await page.reload();
  await expect(page.getByLabel("Your partner's name")).toHaveValue("李明");
  await expect(page.getByText("You have passed 8 of 8 steps.")).toBeVisible();
  await student.button("See what it holds").click();
  await expect(student.dialog.getByText("<b>Recall</b> put it")).toBeVisible();
  await student.button("Close").click();
  const file = await download(page, student);
  expect(file.suggestedFilename()).toBe("hand-in-Sam-李明.json");
  await student.button("Copy hand-in as text").click();
  const text = await page.getByLabel("Your hand-in as text").inputValue();

  await page.goto(`${site.url}class/`);
  await page.getByLabel("Choose files").setInputFiles(await file.path());
  await expect(page.getByRole("status")).toHaveText("1 hand-in checked.");
  await expect(page.getByRole("row", { name: "Sam & 李明 8/8 8/8" })).toBeVisible();
  await page.getByText("Paste text").click();
  await page.getByLabel("One or more hand-ins").fill(text);
  await page.getByRole("button", { name: "Add the text" }).click();
  await expect(page.getByRole("region", { name: "Set aside" })).toContainText("a duplicate of");
});

test("the hand-in is on the last step that is offered, and lists only those", async ({
  page,
  site,
  student,
}) => {
  await page.goto(`${site.url}?hand-in&steps=2-3`);
  await student.open(3);
  await student.setBudget(8);
  await expect(page.getByText("Not passed yet: Offline demo.")).toBeVisible();
  await page.getByLabel("Your name", { exact: true }).fill("Sam");
  const handIn = JSON.parse(readFileSync(await (await download(page, student)).path(), "utf8"));
  expect(handIn.score).toEqual({ passed: 1, total: 2 });
  expect(handIn.steps.map(({ id }) => id)).toEqual(["offline-demo", "trim"]);
});

test("a student who deleted the fact behind a pass keeps the mark", async ({
  page,
  site,
  student,
}) => {
  await page.goto(`${site.url}?hand-in`);
  await student.open(5);
  await student.showMe();
  await student.expectPassed(5);
  await student.store.getByRole("button", { name: /^(Delete|Forget)/ }).click();
  await student.open(9);
  await expect(student.guide).toContainText("You have passed 2 of 8");
  await expect(student.button("Do step 5 again")).toHaveCount(0);
});

test("the last step that counts leads to the hand-in, though an optional one follows", async ({
  page,
  site,
  student,
}) => {
  await page.goto(`${site.url}?lab=budget&steps=1,6&hand-in`);
  await student.showMe();
  await student.button("Go to the hand-in").click();
  await expect(page.getByLabel("Your name", { exact: true })).toBeFocused();
  await expect(page.getByText("You have passed 1 of 1 steps.")).toBeVisible();
});

test("a written answer is shown with no blank space before it", async ({ page, site, student }) => {
  await page.goto(`${site.url}?steps=9&hand-in`);
  await page.getByLabel("In your own words").fill("From the store.");
  await student.button("See what it holds").click();
  expect(await student.dialog.getByRole("blockquote").innerText()).toBe("From the store.");
});

test("the picture shows the newest pass of step 5", async ({ student }) => {
  await student.open(5);
  await student.showMe();
  await student.expectPassed(5);
  await student.remember("My name is Noor and I enjoy chess.");
  await student.button("New session").click();
  await student.say("What is my name and what do I enjoy?");
  await student.open(9);
  await student.button("Make my picture").click();
  await expect(student.guide.getByRole("group", { name: "The same as text" })).toContainText(
    "My name is Noor and I enjoy chess.",
  );
});

test("once the fact of step 5 is deleted, the picture shows the example and says why", async ({
  student,
}) => {
  const fact = "My name is Noor and I enjoy chess.";
  await student.open(5);
  await student.remember(fact);
  await student.button("New session").click();
  await student.say("What is my name and what do I enjoy?");
  await student.expectPassed(5);
  await student.open(9);
  await student.button("Make my picture").click();
  await student.open(5);
  await student.button(`Delete: ${fact}`).click();
  await student.open(9);
  const picture = student.guide.getByRole("group", { name: "The same as text" });
  await expect(picture).toContainText("The user name is Sam and loves hiking.");
  await expect(picture).not.toContainText("Noor");
  await expect(student.guide).toContainText("in step 5 has been deleted or changed");
});
