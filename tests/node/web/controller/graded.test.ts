import lesson from "virtual:lab/memory";
import { expect, test } from "vitest";
import { helpIn } from "../../../../lib/lesson/graded.js";
import { mergeWork } from "../../../../lib/lesson/merge.js";
import { freshRecord } from "../../../../lib/lesson/stamps.js";
import { answerQuestion } from "../../../../web/panels/guide/answer.js";
import { showSolution } from "../../../../web/panels/guide/solution.js";
import { applyImport } from "../../../../web/work/checkpoints/apply-import.js";
import { keptCopies } from "../../../../web/work/stored/kept-copies.js";
import { openWork } from "../../../../web/work/stored/open-work.js";
import { restore } from "../../../../web/work/stored/restore.js";
import { exportOf } from "../../../../web/work/stored/work-export.js";
import { FakeCourse } from "../../../support/fake-course.js";
import { Computer, newCore, usePageClock } from "../../../support/node-page.js";
import { contentsOf, readExport } from "../../../support/exported-work.js";

usePageClock();
const core = await newCore();

const step = "offline-demo";
const helpOf = ({ lab }) => helpIn(lab.work.record, step);
const hint = (lab) => lab.act(() => lab.work.takeHint());
const predict = (choice) => (lab) => lab.act(() => lab.work.predict(choice));
const reset = (lab) => lab.resetStep();

async function gradedTab(computer = new Computer(core, lesson, true)) {
  const tab = await computer.open();
  await tab.go(step);
  return tab;
}

test("Show me does nothing in graded work", async () => {
  const tab = await gradedTab();
  await tab.act(showSolution);
  expect(tab.lab.work.record.steps).toEqual({});
});

test("a prediction can change until the first action, and never after it", async () => {
  let tab = await gradedTab();
  await tab.act(predict(0));
  await tab.act(predict(1));
  expect(helpOf(tab).prediction).toBeUndefined();
  await tab.say("Hello.");
  await tab.act(predict(0));
  await tab.act(reset);
  tab = await tab.reload();
  await tab.act(predict(0));
  expect(helpOf(tab).prediction).toBe(1);
});

test("a step that was passed without a prediction takes none afterwards", async () => {
  const tab = await gradedTab();
  await tab.pass(step);
  await tab.act(reset);
  await tab.act(predict(0));
  await tab.say("Hello.");
  expect(helpOf(tab).prediction).toBeUndefined();
});

test("hints and resets outlast Undo, a restore, an older file, a fresh start and a reload", async () => {
  let tab = await gradedTab();
  await tab.say("Hello.");
  const older = exportOf(tab.lab, "lab");
  await tab.act(hint);
  await tab.act(reset);
  await tab.act((lab) => lab.messages.notice.undo());
  await tab.act(reset);
  await tab.act((lab) => restore(lab, keptCopies(lab.saved)[0]));
  await tab.act((lab) => openWork(lab, readExport(older), "file"));
  expect(helpOf(tab)).toEqual({ hints: 1, resets: 2 });
  await tab.act(async (lab) => {
    await lab.load({ record: freshRecord(lab.work.record, lesson.version), journals: {} });
    lab.save();
  });
  tab = await tab.reload();
  expect(helpOf(tab)).toEqual({ hints: 1, resets: 3 });
});

test("when two copies meet, their resets add up and the earlier choices count", async () => {
  const tabs = [await gradedTab(), await gradedTab()];
  for (const [choice, tab] of tabs.entries()) {
    await tab.act(predict(choice));
    await tab.say("Hello.");
    await tab.act(reset);
    await tab.act((lab) => answerQuestion(lab, 1, choice));
    await tab.act((lab) => answerQuestion(lab, 1, 2));
  }
  const [first, second] = tabs.map(({ lab }) => lab.work.pack());
  for (const { record } of [mergeWork(first, second, "first"), mergeWork(second, first, "first")]) {
    expect(helpIn(record, step)).toEqual({ hints: 0, resets: 2, prediction: 0 });
    expect(record.answers.slice(0, 2)).toEqual([null, 0]);
  }
});

test("a hint and a locked prediction reach a tab that is already open", async () => {
  const one = await gradedTab();
  const other = await gradedTab(one.computer);
  await one.act(predict(1));
  await one.say("Hello.");
  await one.act(hint);
  await other.act(predict(0));
  expect(helpOf(other)).toEqual({ hints: 1, resets: 0, prediction: 1 });
});

test("each mode keeps its own work in one browser, and refuses the other's file", async () => {
  const computer = new Computer(core, lesson);
  const practice = await computer.open();
  await practice.pass("trim");
  expect(computer.storage.everything()).not.toMatch(/graded|pointsSince/);
  const graded = await computer.open({ graded: true });
  expect(graded.passes).toEqual([]);
  await graded.pass(step);

  const fileOf = ({ lab }) => readExport(exportOf(lab, "all"));
  await expect(contentsOf(graded.lab, fileOf(practice))).rejects.toThrow("done in practice mode");
  await expect(contentsOf(practice.lab, fileOf(graded))).rejects.toThrow("done in graded mode");
  expect(await openWork(graded.lab, fileOf(practice), "file")).toBe(false);
  expect((await graded.reload()).passes).toEqual([step]);
  expect((await practice.reload()).passes).toEqual(["trim"]);
});

test.each([
  [false, ["checkpoint"]],
  [true, []],
])("with graded %s, an imported journal of a pass gives %j", async (graded, passes) => {
  const practice = await new Computer(core, lesson).open();
  await practice.pass("checkpoint");
  const text = practice.lab.agent.journal.text();
  const tab = await new Computer(core, lesson, graded).open();
  await tab.go("checkpoint");
  await tab.act((lab) =>
    applyImport(lab, { kind: "journal", format: "journal", text, warnings: [] }),
  );
  expect(tab.passes).toEqual(passes);
  await tab.act(reset);
  await tab.pass("checkpoint");
  expect(tab.passes).toEqual(["checkpoint"]);
});

test("a course that becomes graded drops the practice score, and that work is kept", async () => {
  const course = new FakeCourse();
  const home = await new Computer(core, lesson).open({ lms: course.launch() });
  await home.pass("trim", "forget");
  home.close();
  expect(course.score).toBe(25);

  const library = new Computer(core, lesson);
  const graded = await library.open({ lms: course.launch(), graded: true });
  expect(graded.lab.messages.notice.text).toContain("practice work does not count");
  expect([graded.passes, course.score]).toEqual([[], 0]);
  await graded.pass(step);
  graded.close();
  expect([course.passes, course.score]).toEqual([[step], 13]);

  const practice = await library.open();
  await practice.act((lab) => restore(lab, keptCopies(lab.saved)[0]));
  expect(practice.passes).toEqual(["trim", "forget"]);
});
