import { expect } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { Student } from "./student.js";

export const facts = (student) => student.store.getByRole("listitem");

export const inDialog = (student, name) =>
  student.dialog.getByRole("button", { name, exact: true });

export async function playWith(student, fact) {
  await student.open("Free play");
  await student.remember(fact);
  await expect(facts(student).last()).toContainText(fact);
}

export async function saveAs(student, name) {
  await student.dialog.getByRole("textbox", { name: "Checkpoint name" }).fill(name);
  await inDialog(student, "Save checkpoint").click();
}

/** The present agent's checkpoint, as the page shows it. The dialog is left open. */
export async function checkpointText(student) {
  await student.button("Checkpoints").click();
  await inDialog(student, "Share this agent").click();
  return student.dialog.getByRole("textbox", { name: "As text" }).inputValue();
}

export async function pickFile(page, student, name, content) {
  const choosing = page.waitForEvent("filechooser");
  await inDialog(student, "Choose a file").click();
  const chooser = await choosing;
  expect(await chooser.element().getAttribute("accept")).toBeNull();
  await chooser.setFiles({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  });
}

export async function paste(student, text) {
  await student.dialog.getByRole("textbox", { name: "Pasted text or link" }).fill(text);
  await inDialog(student, "Preview").click();
}

export async function downloadBy(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return {
    name: download.suggestedFilename(),
    text: await readFile(await download.path(), "utf8"),
  };
}

export const storedValues = (page) => page.evaluate(() => ({ ...localStorage }));

/** Takes all the room that is left, under keys that are not the lab's. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let [size, key] = [2 ** 20, 0]; size >= 1; key++) {
      try {
        localStorage.setItem(`foreign${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });

/** Saves the current agent as a checkpoint, and closes the dialog again. */
export async function saveCheckpoint(student, name) {
  await student.button("Checkpoints").click();
  await saveAs(student, name);
  await student.button("Close").click();
}

/** A student in a new tab of a browser or of one of its contexts. */
export async function newTab(browser, url) {
  const page = await browser.newPage();
  await page.goto(url);
  return Object.assign(new Student(page), { page });
}
