import { expect, test } from "vitest";
import { newestPass } from "../../../../lib/lesson/newest-pass.js";
import { lab } from "../../../support/instructor.js";
import { workAfter } from "../../../support/lessons.js";

const ask = [{ newSession: true }, { say: "What is my name and what do I enjoy?" }];
const noor = "The user name is Noor and loves chess.";

async function passAfter(...actions) {
  const first = [{ remember: "The user name is Nor and loves chess." }, ...ask];
  const work = await workAfter(lab, "new-session", [...first, ...actions]);
  return newestPass(work, work.step);
}

test("a second pass takes the place of the first, whatever is said afterwards", async () => {
  const { trace, askedAgain } = await passAfter({ forget: "Nor" }, { remember: noor }, ...ask, {
    say: "Bye.",
  });
  expect(trace).toMatchObject({
    reply: expect.stringContaining("Noor"),
    recall: { hits: [{ text: noor }] },
  });
  expect(askedAgain).toBeUndefined();
});

test("after a typo is fixed, the question is put to the fixed fact", async () => {
  expect(await passAfter(({ longTerm }) => longTerm.edit("m1", noor))).toMatchObject({
    trace: { reply: expect.stringContaining("Noor"), recall: { hits: [{ text: noor }] } },
    askedAgain: true,
  });
});

test("a pass whose fact was deleted is not shown", async () => {
  expect(await passAfter({ forget: "Nor" })).toBeUndefined();
});
