import lesson from "virtual:lab/memory";
import { expect, test } from "vitest";
import { resume } from "../../../../lib/lesson/actions.js";
import { shortfall } from "../../../../lib/lesson/goals.js";
import { readOptions } from "../../../../lib/lesson/pack/options.js";
import { dryRun } from "../../../../lib/lesson/dry-run.js";
import { score } from "../../../../lib/lesson/score.js";
import { Work } from "../../../../lib/lesson/work.js";
import { loadCore } from "../../../../wasm/api/index.js";

const core = await loadCore();
const step = (id) => lesson.steps.find((candidate) => candidate.id === id);
const question = "What is my name and what do I enjoy?";

async function workAt(id, options?) {
  const work = new Work(core, lesson, options);
  await work.open(step(id));
  return work;
}

async function say(work, message) {
  await work.agent.chat(message);
  work.check();
}

test.each(lesson.steps.map(({ id }) => id))("no goal of %s is met at its start", async (id) => {
  const work = await workAt(id);
  work.check();
  expect(work.progress.met).toEqual(step(id).goals.map(() => null));
});

test("a step that was only looked at picks up a name given afterwards", async () => {
  const work = await workAt("trim");
  await work.open(step("offline-demo"));
  await say(work, "My name is Noor.");
  await work.open(step("trim"));
  expect(work.agent.shortTerm.turns()[0].content).toBe("My name is Noor.");
});

test("the student's own facts replace a later step's example", async () => {
  const work = await workAt("new-session");
  work.agent.longTerm.remember("My name is Noor and I love chess.");
  work.check();
  await work.open(step("checkpoint"));
  expect(work.agent.longTerm.list().map(({ text }) => text)).toEqual([
    "My name is Noor and I love chess.",
  ]);
});

test("an instructor's starting fact does not rename the student", async () => {
  const work = await workAt("offline-demo", { preset: { facts: ["My name is Prof."] } });
  await say(work, "My name is Kim.");
  await work.open(step("new-session"));
  expect(work.learner.name).toBe("Kim");
});

test("a rehearsal names the offered step that a budget leaves impossible", async () => {
  expect(await dryRun(core, lesson, {})).toEqual([]);
  expect(await dryRun(core, lesson, { budget: 5 })).toEqual([
    expect.stringMatching(/^Step 2.*Ask for the name/),
  ]);
  expect(await dryRun(core, lesson, { budget: 5, steps: ["trim"] })).toEqual([]);
});

test("a backslash keeps a bar inside a starting fact", () => {
  expect(readOptions({ facts: "Room B\\|12 | At 9.\nBring ID" }, lesson).facts).toEqual([
    "Room B|12",
    "At 9.",
    "Bring ID",
  ]);
});

test("step 5 says that the window still held turns", async () => {
  const work = await workAt("new-session");
  work.agent.longTerm.remember("The user name is Sam and loves hiking.");
  await say(work, question);
  expect(shortfall(work.step.goals[1], work.agent)).toEqual({ reason: "windowNotEmpty" });
});

test("step 7 is not passed by a fact that is only in the window", async () => {
  const work = await workAt("checkpoint");
  for (const { id } of work.agent.longTerm.list()) work.agent.longTerm.forget(id);
  await say(work, "My name is Sam and I love hiking.");
  work.replaceAgent(resume(core, work.agent.saveState()));
  await say(work, question);
  expect(work.agent.shortTerm.turns().at(-1).content).toContain("hiking");
  expect(shortfall(work.step.goals[1], work.agent)).toEqual({
    reason: "elsewhere",
    slots: { from: "recall" },
  });
});

test("a met goal stays met, and its evidence replays", async () => {
  const work = await workAt("offline-demo");
  for (const message of ["My name is Sam.", "What is my name?", "What is the time?"])
    await say(work, message);
  const { record, journals } = work.pack();
  expect(score(lesson.steps, record)).toEqual({ passed: 1, total: 8 });
  record.steps["offline-demo"].met.forEach(({ journal, offset }, index) => {
    const then = core.MemoryAgent.replay(journals[journal]).branch(offset);
    expect(shortfall(work.step.goals[index], then)).toBeUndefined();
  });
});

test("a reset clears one step alone", async () => {
  const work = await workAt("offline-demo");
  await say(work, "My name is Noor.");
  await work.open(step("trim"));
  await say(work, "Hello.");
  await work.reset();
  expect(Object.keys(work.record.steps)).toEqual(["offline-demo"]);
  expect(work.agent.shortTerm.length).toBe(4);
});

test("a journal that does not replay is reported, and its step starts afresh with its ticks", async () => {
  const work = await workAt("offline-demo");
  await say(work, "My name is Noor.");
  const packed = work.pack();
  const { journal } = work.progress;
  packed.journals[journal] += "{oops\n";

  const damaged = [];
  const reopened = await workAt("offline-demo", { packed, onDamaged: (id) => damaged.push(id) });
  expect(damaged).toEqual([journal]);
  expect(reopened.agent.shortTerm.length).toBe(0);
  expect(reopened.progress.met[0]).not.toBeNull();
});

test("a lesson's facts and its recall goal are those of the user that it sets", async () => {
  const work = new Work(core, lesson);
  const start = [{ set: { userId: "aria" } }, { remember: "My cat is Luna." }];
  await work.open({ ...step("relevance"), start });
  work.agent.note("recall", "cat");
  const goal = { recall: { finds: true } };
  expect(shortfall(goal, work.agent)).toBeUndefined();
  expect(work.agent.longTerm.list()).toMatchObject([{ userId: "aria" }]);
  work.agent.configure({ userId: "ben" });
  expect(shortfall(goal, work.agent)).toEqual({ reason: "recallEmpty" });
});

test("a name that is only said back is no failed try at getting it from the window", async () => {
  const work = await workAt("offline-demo");
  await say(work, "My name is Noor.");
  expect(shortfall(step("offline-demo").goals[1], work.agent)).toEqual({ reason: "untried" });
});

test("a student who asks for the name alone is told to ask for both at once", async () => {
  const work = await workAt("new-session");
  work.agent.longTerm.remember("My name is Noor and I love chess.");
  work.agent.newSession();
  await say(work, "What is my name?");
  expect(shortfall(step("new-session").goals[1], work.agent).reason).toBe("notTogether");
});
