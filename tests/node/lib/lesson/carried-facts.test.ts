import { expect, test } from "vitest";
import { isPassed } from "../../../../lib/lesson/score.js";
import { lab } from "../../../support/instructor.js";
import { act, stepOf, workAfter } from "../../../support/lessons.js";

const usual = "What is my name and what do I enjoy?";

const passStep5 = (facts, question) =>
  workAfter(lab, "new-session", [
    ...facts.map((remember) => ({ remember })),
    { newSession: true },
    { say: question },
  ]);

test.each([
  [["I'm Priya and I enjoy climbing"], usual],
  [["I'm Priya and I love climbing."], "What is my name and what do I love?"],
  [["My name is Priya.", "I love climbing."], "What is my name and what do I love?"],
  [["My name is Priya and I love climbing, you know."], usual],
  [["My name is Priya and I love getting to know people."], usual],
  [["My name is Priya and I love Paris.", "I know French."], usual],
])(
  "a student who passes step 5 with %j can pass steps 6 and 7 as told",
  async (facts, question) => {
    const work = await passStep5(facts, question);
    expect(isPassed(work.step, work.progress)).toBe(true);

    await act(work, stepOf(lab, "relevance"), [
      { remember: "The capital of France is Paris." },
      (agent) => agent.note("recall", "what is my name"),
      (agent) => agent.note("recall", "what do you know about me"),
    ]);
    expect(isPassed(work.step, work.progress)).toBe(true);
    expect(work.agent.longTerm.recall("what is my name")[0].text).toContain("Priya");

    await act(work, stepOf(lab, "checkpoint"), [{ resume: true }, { say: usual }]);
    expect(isPassed(work.step, work.progress)).toBe(true);
    expect(work.agent.shortTerm.turns().at(-1).content).toContain("Priya");
  },
);

test("a fact that suits the next step is carried there as it is", async () => {
  const own = "My name is Priya and I love climbing.";
  const work = await passStep5([own], usual);
  await work.open(stepOf(lab, "relevance"));
  expect(work.agent.longTerm.list().map(({ text }) => text)).toEqual([own]);
});
