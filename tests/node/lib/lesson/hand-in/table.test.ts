import { expect, test } from "vitest";
import { gradebookOf } from "../../../../../lib/lesson/gradebook/gradebook.js";
import { csvOf } from "../../../../../lib/lesson/hand-in/csv.js";
import { Work } from "../../../../../lib/lesson/work.js";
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

test("graded work shows its hints and resets, and practice work beside it gets a note", async () => {
  const work = await act(
    new Work(core, lab, { preset: { graded: true } }),
    stepOf(lab, "trim"),
    [],
  );
  work.record.graded.hints.trim = 2;
  await work.reset();
  const [graded, practice] = [handInOf(lab, work, ["Ann"]), await handInBy("Bo")];
  expect([graded.mode, practice.mode]).toEqual(["graded", "practice"]);
  const { rows } = await reportOn({ graded, practice });
  expect(rows).toMatchObject([
    { hints: 2, resets: 1, notes: [] },
    { notes: [expect.stringContaining("practice mode")] },
  ]);

  const mixed = await reportOn({
    graded,
    practice,
    more: await handInBy("Cy", { stuckAt: "trim" }),
  });
  expect(mixed.rows.flatMap(({ notes }) => notes).join()).not.toContain("practice mode");
  expect(csvOf(mixed.tables)).toMatch(/,"Mode","Resets"\r\n.*,"graded",1\r\n.*,"practice",\r\n/);
  expect(csvOf((await reportOn({ practice })).tables)).not.toMatch(/"Mode"|"Resets"/);
});

test("practice work that used Show me cannot be relabelled as graded unseen", async () => {
  const row = await rowFor({ ...(await handInBy("Ann", { shownAt: "trim" })), mode: "graded" });
  expect(row.notes).toEqual([expect.stringContaining("used Show me in step 3")]);
});

test("a goal's points count toward the score, the claim and the total", async () => {
  const worthFive = (step) => ({
    ...step,
    goals: step.goals.map((goal, at) => ({ ...goal, points: at === 0 ? 5 : 0 })),
  });
  const own = {
    ...lab,
    steps: lab.steps.map((step) => (step.id === "trim" ? worthFive(step) : step)),
  };
  const handIn = handInOf(own, await play(core, own, { stuckAt: "new-session" }), ["Ann"]);
  const { rows, tables } = await reportOn({ handIn }, { findLab: async () => own });
  expect(rows).toMatchObject([{ score: 8, outOf: 12, notes: [] }]);
  expect(gradebookOf(tables)).toMatchObject({ outOf: 12, rows: [{ total: 8 }] });
});

test("a hand-in that is not in UTF-8 keeps its score, with a note about its accents", async () => {
  const bytes = Buffer.from(JSON.stringify(await handInBy("José García")), "latin1");
  expect((await reportOn({ bytes })).rows).toMatchObject([
    {
      handIn: { names: ["José García"] },
      score: 8,
      notes: [expect.stringContaining("Windows-1252")],
    },
  ]);
});
