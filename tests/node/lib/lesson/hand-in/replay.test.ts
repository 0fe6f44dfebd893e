import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fileText } from "../../../../../lib/lesson/hand-in/format.js";
import { makeHandIn } from "../../../../../lib/lesson/hand-in/make.js";
import { snapshotsOf } from "../../../../../lib/lesson/hand-in/replay.js";
import { handInOf, play } from "../../../../support/hand-ins.js";
import { core, handInBy, lab, reportOn, rowFor, stepIn } from "../../../../support/instructor.js";

const stepOf = (id) => lab.steps.find((step) => step.id === id);
const resultOf = (row, id) => row.steps.find(({ step }) => step.id === id);

describe("an honest hand-in", () => {
  test("replays to its own score, with nothing to note", async () => {
    expect(await rowFor(await handInBy("Ann"))).toMatchObject({
      score: 8,
      notes: [],
      predictions: { right: 6, answered: 6 },
    });
  });

  test("tells a step passed alone from one shown, one tried and one never begun", async () => {
    const row = await rowFor(await handInBy("Ann", { shownAt: "trim", stuckAt: "new-session" }));
    expect(row.counted.map(({ outcome }) => outcome).join(" ")).toBe(
      "alone alone shown alone stuck unopened unopened unopened",
    );
    expect(row).toMatchObject({ score: 4, hints: 1, shown: 1, notes: [] });
    expect(fileText(row.handIn)).toContain("Why does this not work?");
  });

  test("of version 1 still reads and replays", async () => {
    const frozen = readFileSync(new URL("../../../../fixtures/hand-in-v1.json", import.meta.url));
    const row = await rowFor(frozen);
    expect(row.handIn.names).toEqual(["Sam", "李明"]);
    expect(row.score).toBe(8);
  });

  test("holds nothing from step 8, from free play, or from after a step was passed", async () => {
    const work = await play(core, lab);
    const model = { name: "live", complete: async () => ({ text: "A private reply." }) };
    for (const step of [stepOf("live"), { ...stepOf("live"), id: "free-play" }, stepOf("trim")]) {
      await work.open(step);
      await work.agent.chat("A private message.", { model });
      work.check();
    }
    expect(work.record.steps.live.met[0]).toBeTruthy();
    const handIn = handInOf(lab, work, ["Ann"]);
    expect(fileText(handIn)).not.toContain("private");
    expect(await rowFor(handIn)).toMatchObject({ score: 8, notes: [] });
  });

  test("can be read back with the turns from before a new session", async () => {
    const [journal] = stepIn(await handInBy("Ann"), "new-session").journals;
    expect(snapshotsOf(core, [journal]).map(({ turns }) => turns[0].content)).toEqual([
      "Hello!",
      "What is my name and what do I enjoy?",
    ]);
  });

  test("leaves out a long imported chat in an unfinished step", async () => {
    const work = await play(core, lab, { stuckAt: "checkpoint" });
    for (let turn = 0; turn < 200; turn++) work.agent.shortTerm.add("user", "diary ".repeat(100));
    expect(fileText(handInOf(lab, work, ["Ann"]))).not.toContain("diary");
  });

  test("does not bring back a fact that the student deleted", async () => {
    const work = await play(core, lab, { stuckAt: "relevance" });
    const { longTerm } = work.agentOf("new-session");
    longTerm.forget(longTerm.list()[0].id);
    const row = await rowFor(handInOf(lab, work, ["Ann"]));
    expect(JSON.stringify(stepIn(row.handIn, "new-session"))).not.toContain("loves hiking");
    expect(row).toMatchObject({ score: 5, notes: [] });
  });

  test("is scored on the steps that were offered", async () => {
    const work = await play(core, lab);
    const row = await rowFor(makeHandIn(lab, lab.steps.slice(0, 4), work.pack(), ["Ann"]));
    expect([row.score, row.counted.length, row.notes]).toEqual([4, 4, []]);
  });
});

describe("an edit shows", () => {
  const stuck = () => handInBy("Eve", { stuckAt: "new-session" });

  test("when it raises the score", async () => {
    const handIn = await stuck();
    handIn.score.passed = 8;
    expect(await rowFor(handIn)).toMatchObject({
      score: 4,
      notes: ["Claims 8 of 8; the replay gives 4 of 8."],
    });
  });

  test.each([
    [{ journal: 0, offset: 1 }, "not-shown"],
    [{ journal: 0, offset: 999 }, "no-moment"],
    [{ journal: 0, offset: -1 }, "no-moment"],
    [{ journal: 0, offset: 1.5 }, "no-moment"],
    [{ journal: 7, offset: 0 }, "no-moment"],
  ])("when it ticks a goal with %j", async (evidence, verdict) => {
    const handIn = await stuck();
    stepIn(handIn, "new-session").met = [evidence, evidence];
    const row = await rowFor(handIn);
    expect(resultOf(row, "new-session").verdicts).toEqual([verdict, verdict]);
    expect(row.score).toBe(4);
    expect(row.notes[0]).toMatch(/^Step 5, goal 1 is ticked, but/);
  });

  test("when it gives one step the actions of another", async () => {
    const handIn = await handInBy("Eve");
    const { met, journals } = stepIn(handIn, "offline-demo");
    const twin = { ...stepOf("offline-demo"), id: "trim" };
    const lesson = { ...lab, steps: lab.steps.map((step) => (step.id === "trim" ? twin : step)) };
    Object.assign(stepIn(handIn, "trim"), { met, journals });
    const { rows } = await reportOn({ a: handIn }, { findLab: async () => lesson });
    expect(resultOf(rows[0], "offline-demo").passed).toBe(true);
    expect(resultOf(rows[0], "trim").verdicts).toEqual(["borrowed", "borrowed"]);
    expect(rows[0].notes).toContainEqual(expect.stringContaining("a lesson that has other goals"));
  });

  test("when it puts a reply in the mock's mouth", async () => {
    const handIn = await handInBy("Eve");
    const step = stepIn(handIn, "new-session");
    step.journals = JSON.parse(
      JSON.stringify(step.journals).replace("and you enjoy", "and you adore"),
    );
    const row = await rowFor(handIn);
    expect(row.score).toBe(7);
    expect(row.notes).toContainEqual(expect.stringMatching(/^Step 5, goal 2 is ticked/));
  });

  test("when it changes a reply on which no goal rests", async () => {
    const handIn = await handInBy("Eve");
    stepIn(handIn, "trim").journals[0][1].turns[1].content = "I am a teapot.";
    expect((await rowFor(handIn)).notes).toEqual([
      "Step 3 contains a reply that the mock does not give.",
    ]);
  });

  test("when it breaks a journal, and the other steps still count", async () => {
    const handIn = await handInBy("Eve");
    stepIn(handIn, "trim").journals[0][1] = { type: "pass" };
    const row = await rowFor(handIn);
    expect([row.score, resultOf(row, "trim").verdicts]).toEqual([7, ["unplayable"]]);
  });

  test("when it drops the failed steps from the list", async () => {
    const handIn = await stuck();
    handIn.steps.length = handIn.score.total = 4;
    const notes = [
      "Claims 4 of 4; the replay gives 4 of 8.",
      "Leaves out steps 5, 6, 7, 9, as if never offered.",
    ];
    const amongOthers = await reportOn({ eve: handIn, ann: await handInBy("Ann") });
    expect(amongOthers.rows.map((row) => row.notes)).toEqual([[], notes]);
    const chosen = () => lab.steps.map(({ id }) => id);
    expect((await reportOn({ eve: handIn }, { chosen })).rows[0].notes).toEqual(notes);
  });

  test("when it repeats a passed step or ticks step 8, for no gain", async () => {
    const handIn = await stuck();
    handIn.steps.push(stepIn(handIn, "trim"));
    Object.assign(stepIn(handIn, "live"), { ...stepIn(handIn, "offline-demo"), id: "live" });
    expect((await rowFor(handIn)).score).toBe(4);
  });

  test("when it puts another name on a classmate's work", async () => {
    const ann = await handInBy("Ann");
    const { rows } = await reportOn({ ann, eve: { ...ann, names: ["Eve"] } });
    expect(rows.map(({ notes }) => notes)).toEqual([
      ["Holds the same actions as eve."],
      ["Holds the same actions as ann."],
    ]);
  });
});

test("checking gives back every agent that it makes, and calls no model", async () => {
  const open = new Set();
  let made = 0;
  const watched = (agent) => {
    open.add(agent);
    made++;
    const [branch, dispose] = [agent.branch.bind(agent), agent.dispose.bind(agent)];
    agent.branch = (offset) => watched(branch(offset));
    agent.dispose = () => (open.delete(agent), dispose());
    agent.chat = () => expect.unreachable();
    return agent;
  };
  const watching = {
    ...core,
    MemoryAgent: { replay: (text) => watched(core.MemoryAgent.replay(text)) },
  };
  const { rows } = await reportOn({ a: await handInBy("Ann") }, { core: watching });
  expect([rows[0].score, made > 10, open.size]).toEqual([8, true, 0]);
});

describe("a fact that was mended on the way to a pass", () => {
  const good = "My name is Noor and I love chess.";
  const ask = (agent) => {
    agent.newSession();
    return agent.chat("What is my name and what do I enjoy?");
  };
  const edit = ({ longTerm }) => longTerm.edit("m1", good);
  const store = ({ longTerm }) => longTerm.remember(good);
  const remove = ({ longTerm }) => longTerm.forget("m1");

  test.each([
    ["edited", [ask, edit, ask]],
    ["deleted first", [remove, store, ask]],
    ["deleted afterwards", [store, ask, remove]],
  ])("costs no point if it was %s", async (_, moves) => {
    const work = await play(core, lab, { stuckAt: "new-session" });
    await work.reset();
    for (const move of [({ longTerm }) => longTerm.remember("Noor likes chess"), ...moves]) {
      await move(work.agent);
      work.check();
    }
    const row = await rowFor(handInOf(lab, work, ["Ann"]));
    expect(row.notes).toEqual([]);
    expect(stepIn(row.handIn, "new-session").met).not.toContain(null);
  });
});
