import lesson from "virtual:lab/memory";
import { expect, test } from "vitest";
import { LabController } from "../../../../../web/controller/controller.js";
import { restoreCode } from "../../../../../web/controller/restore-code.js";
import { SavedWork } from "../../../../../web/controller/storage/saved-work.js";
import { branchBefore } from "../../../../../web/panels/chat/branch-before.js";
import { branchesOf, deleteBranch } from "../../../../../web/work/stored/branches.js";
import { keptCopies } from "../../../../../web/work/stored/kept-copies.js";
import { openWork } from "../../../../../web/work/stored/open-work.js";
import { restore } from "../../../../../web/work/stored/restore.js";
import { storedTexts } from "../../../../../web/work/stored/stored-texts.js";
import { exportOf } from "../../../../../web/work/stored/work-export.js";
import { core } from "../../../../support/core.js";
import { FakeStorage } from "../../../../support/fake-browser.js";
import { contentsOf, readExport } from "../../../../support/exported-work.js";

/** Opening the same storage again is a reload. */
async function openLab(localStorage = new FakeStorage()) {
  const host = Object.assign(new EventTarget(), {
    localStorage,
    sessionStorage: new FakeStorage(),
  });
  const saved = new SavedWork({ labId: lesson.id, path: "/" }, host);
  const lab = new LabController({ core, lesson, saved, options: {}, loadPanels: async () => {} });
  await lab.start();
  await lab.open(lesson.steps.find(({ id }) => id === "offline-demo"));
  return lab;
}

async function say(lab, ...messages) {
  for (const message of messages) {
    await lab.agent.chat(message);
    lab.act();
  }
}

const pass = (lab, name) =>
  say(lab, `My name is ${name} and I enjoy chess.`, "What is my name and what do I enjoy?");
const chat = (lab) => lab.agent.journal.text();
const open = (lab, text) => openWork(lab, readExport(text), "file");

test("a reset step comes back after a reload, and the chat since then is kept in its turn", async () => {
  const storage = new FakeStorage();
  const first = await openLab(storage);
  await pass(first, "Noor");
  await first.resetStep();
  await say(first, "My name is Kim.");

  const lab = await openLab(storage);
  expect(lab.passed).toBe(false);
  await restore(lab, keptCopies(lab.saved)[0]);
  expect(lab.passed).toBe(true);
  expect(chat(lab)).toContain("Noor");
  const [displaced, ...others] = keptCopies(lab.saved);
  expect(others).toEqual([]);
  await restore(lab, displaced);
  expect(chat(lab)).toContain("Kim");
  expect(lab.passed).toBe(true);
});

test("Undo puts the step back exactly, and leaves no copy", async () => {
  const lab = await openLab();
  await pass(lab, "Noor");
  const { record, journals } = lab.work.pack();
  await lab.resetStep();
  await lab.messages.notice.undo();
  expect(lab.work.pack()).toMatchObject({ record: { steps: record.steps }, journals });
  expect(keptCopies(lab.saved)).toEqual([]);
});

test("a reset keeps the answer and the record of help, and its copy keeps the code", async () => {
  const lab = await openLab();
  const typed = { written: "Because.", shown: true, hints: 1, prediction: 0 };
  lab.act(() => Object.assign(lab.work.progress, typed, { code: "print('mine')" }));
  await lab.resetStep();
  expect(lab.work.record.steps["offline-demo"]).toMatchObject(typed);
  expect(lab.work.progress.code).toBeUndefined();
  const holders = storedTexts(lab).filter(({ text }) => text.includes("print('mine')"));
  expect(holders).toMatchObject([{ kind: "kept", name: expect.stringContaining("reset") }]);
});

test("replaced Python goes back into the Python cell, and leaves the JavaScript alone", async () => {
  const lab = await openLab();
  await lab.open(lesson.steps.find(({ id }) => id === "forget"));
  lab.cell.draft("print('script')");
  lab.cell.language = "python";
  lab.cell.draft("print('snake')");
  await restoreCode(lab, "lesson = 1", "Restored.");
  lab.cell.language = "javascript";
  await restore(lab, keptCopies(lab.saved)[0]);
  expect([lab.cell.language, lab.cell.code]).toEqual(["python", "print('snake')"]);
  expect(lab.work.progress.code).toBe("print('script')");
  expect(storedTexts(lab).filter(({ text }) => text.includes("snake"))).toMatchObject([
    { kind: "code" },
  ]);
});

test("undoing a work file brings back the student's chat and answer, and takes no pass away", async () => {
  const [lab, partner] = [await openLab(), await openLab()];
  await pass(partner, "Priya");
  partner.act(() => (partner.work.progress.written = "Theirs"));
  await say(lab, "My name is Kim.");
  await open(lab, exportOf(partner, "lab"));
  expect(chat(lab)).toContain("Priya");
  await lab.messages.notice.undo();
  expect(chat(lab)).toContain("Kim");
  expect(lab.work.progress.written).toBeUndefined();
  expect(lab.passed).toBe(true);
});

test("a deleted branch comes back under its name, and the others keep theirs", async () => {
  const lab = await openLab();
  for (const name of ["Ada", "Bo"]) {
    await say(lab, `Hello from ${name}.`);
    branchBefore(lab, 0);
  }
  const names = () => branchesOf(lab).map(({ name }) => name);
  await deleteBranch(lab, branchesOf(lab)[0]);
  expect(names()).toEqual(["Branch 2", "Branch 3"]);
  await restore(lab, keptCopies(lab.saved)[0]);
  expect(names()).toEqual(["Branch 1", "Branch 2", "Branch 3"]);
  expect(chat(lab)).toContain("Ada");
});

test("a restore that cannot be saved leaves its copy in storage", async () => {
  const storage = new FakeStorage();
  const lab = await openLab(storage);
  await say(lab, "My name is Noor.");
  await lab.resetStep();
  storage.quota = storage.used;
  await say(lab, "Hello. ".repeat(2000));
  await lab.open(lesson.steps[2]);
  await say(lab, "Hello. ".repeat(2000));
  await restore(lab, keptCopies(lab.saved)[0]);
  expect(lab.messages.notice.text).toContain("could not save this change");
  expect(storage.everything()).toContain("Noor");
});

test("an export holds the kept copies, and opening it twice adds them once", async () => {
  const first = await openLab();
  await say(first, "My name is Noor.");
  await first.resetStep();
  const file = exportOf(first, "all");
  const lab = await openLab();
  await open(lab, file);
  await open(lab, file);
  expect(keptCopies(lab.saved).filter(({ name }) => name.includes("reset"))).toHaveLength(1);
});

test.each([
  ["items", { items: [] }],
  ["removed", { items: { "kept:1": '{"name":"x","time":"2026-01-01"}' } }],
  ["otherLabs.budget.work.record", { otherLabs: { budget: { work: {} } } }],
])("an export is refused by its field %s", async (field, fault) => {
  const file = { ...JSON.parse(exportOf(await openLab(), "all")), ...fault };
  expect(() => readExport(JSON.stringify(file))).toThrow(`"${field}"`);
});

test("the work of another lab alone is refused", async () => {
  const lab = await openLab();
  const labs = readExport(exportOf(lab, "lab").replace('"lab": "memory"', '"lab": "budget"'));
  await expect(contentsOf(lab, labs)).rejects.toThrow(/another lab/);
});
