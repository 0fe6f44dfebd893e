import { expect, test } from "vitest";
import { handInOf, play } from "../../../../support/hand-ins.js";
import { core, handInBy, lab, reportOn, rowFor } from "../../../../support/instructor.js";
import { act, stepOf } from "../../../../support/lessons.js";

const rowOf = (work) => rowFor(handInOf(lab, work, ["Ann"]));
const outcomeOf = (row, id) => row.steps.find(({ step }) => step.id === id).outcome;

test("a pair who only filled in the hand-in have not begun its step", async () => {
  const work = await play(core, lab, { stuckAt: "new-session" });
  await act(work, stepOf(lab, "show-it"), [() => (work.progress.written = "We ran out of time.")]);
  const row = await rowOf(work);
  expect([outcomeOf(row, "new-session"), outcomeOf(row, "show-it")]).toEqual(["stuck", "unopened"]);
  expect(row.steps.at(-1).stated.written).toBe("We ran out of time.");
});

test("a prediction counts only if it came before the pass", async () => {
  const work = await play(core, lab, { stuckAt: "set-up" });
  const [before, after] = [stepOf(lab, "offline-demo"), stepOf(lab, "trim")];
  await act(work, before, [() => work.predict(before.predict.answer), ...before.solution]);
  await act(work, after, [...after.solution, () => work.predict(after.predict.answer)]);
  expect((await rowOf(work)).predictions).toEqual({ right: 1, answered: 1 });
});

test("a step that the instructor stops counting raises no note", async () => {
  const chosen = () => lab.steps.map(({ id }) => id).filter((id) => id !== "trim");
  const { rows } = await reportOn({ ann: await handInBy("Ann") }, { chosen });
  expect(rows).toMatchObject([{ score: 7, notes: [] }]);
});

test("each of several copies names another, and counts the rest", async () => {
  const ann = await handInBy("Ann");
  const as = (...names) => ({ ...ann, names });
  const files = { a: ann, b: as("Ben"), c: as("Cy"), d: await handInBy("ben") };
  const { rows } = await reportOn(files);
  expect(Object.fromEntries(rows.map(({ file, notes }) => [file, notes]))).toEqual({
    a: ["Holds the same actions as b and 1 more."],
    b: ["Holds the same actions as a and 1 more.", "Shares a name with d."],
    c: ["Holds the same actions as a and 1 more."],
    d: ["Shares a name with b."],
  });
});

test("a reset hides neither Show me nor that the result was known", async () => {
  const work = await play(core, lab, { stuckAt: "set-up" });
  const step = stepOf(lab, "trim");
  await act(work, step, [() => (work.progress.shown = true), ...step.solution]);
  await work.reset();
  await act(work, step, [() => work.predict(step.predict.answer), ...step.solution]);
  const row = await rowOf(work);
  expect([outcomeOf(row, "trim"), row.predictions.answered]).toEqual(["shown", 0]);
});
