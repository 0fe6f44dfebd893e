import { readFileSync } from "node:fs";
import { expect, test } from "../../support/lab-test.js";
import { Student } from "../../support/student.js";

const fact = "The user name is Noor and loves chess.";

test("what version 1 left in localStorage opens whole", async ({ page, site }) => {
  const dump = JSON.parse(readFileSync("tests/fixtures/local-storage-v1.json", "utf8"));
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate((items) => Object.assign(localStorage, items), dump);
  await page.goto(site.url);
  const student = new Student(page);

  for (const step of [1, 2, 3, 4, 5, 6, 7, 9]) await student.expectPassed(step);
  await student.open(5);
  await expect(student.store).toContainText(fact);
  await expect(student.turns.last()).toContainText("Sure: your name is Noor, and you enjoy chess.");
  await expect(student.prompt).toContainText("shared words: name");
  await student.open(7);
  await student.button("Checkpoints").click();
  await expect(student.dialog).toContainText("Before lunch");
});

test("a version 1 link opens", async ({ page, site }) => {
  await page.goto(site.url + readFileSync("tests/fixtures/link-v1.txt", "utf8").trim());
  await expect(new Student(page).dialog).toContainText(fact);
});
