import { expect, test } from "vitest";
import { adviceOn } from "../../../../../lib/lesson/advice.js";
import { adviceInWords } from "../../../../../web/panels/guide/advice-words.js";
import { core } from "../../../../support/instructor.js";
import { lessonOf, lessons, workAfter } from "../../../../support/lessons.js";

const adviceFor = (goal, step, agent) => adviceInWords(adviceOn(core, goal, agent), goal, step, {});

const fresh = { newSession: true };
const fact = { remember: "The user name is Noor and loves chess." };
const both = { say: "What is my name and what do I enjoy?" };
const dinner = { say: "What should I cook for dinner?" };
const searching = (query) => (agent) => agent.note("recall", query);
const paris = { remember: "The capital of France is Paris." };

test.each([
  ["memory/offline-demo", [{ say: "Hello." }], "the mock did not find one in your message."],
  ["memory/trim", [{ set: { tokenBudget: 9 } }], "The token budget is 9 now, and must be 8."],
  [
    "memory/new-session",
    [fact],
    "You have not asked anything since your last change. Next, ask in a new session.",
  ],
  ["memory/new-session", [fact, fresh, { say: "Who am I?" }], "Recall ignores very common words"],
  ["memory/new-session", [{ remember: "My name is Noor." }], "No stored fact gives a hobby."],
  [
    "memory/new-session",
    [{ remember: "My name is Noor." }, { remember: "I love chess." }, fresh, both],
    "“I love chess.” was not recalled, because it contains no word from your question (name, enjoy)",
  ],
  ["memory/new-session", [fact, both], "still contained earlier turns"],
  [
    "memory/new-session",
    [fact, fresh, { say: "What is my name?" }],
    "Ask for everything in one question.",
  ],
  ["memory/relevance", [searching("what is my name")], "No stored fact contains “Paris”"],
  [
    "memory/relevance",
    [paris, searching("who am I")],
    "was for “who am I”. This step needs a recall for “what is my name”.",
  ],
  ["memory/checkpoint", [both], "has not been loaded from a checkpoint"],
  ["budget/sliding", [], "Strategy is Drop oldest now, and must be Sliding window."],
  [
    "budget/sliding",
    [{ set: { strategy: "sliding", maxMessages: 5 } }],
    "Messages to keep is 5 now, and must be 4.",
  ],
  [
    "sessions/a-week-later",
    [{ rules: { daysAhead: 7 } }, { set: { read: "profile" } }, fresh, dinner],
    "Read policy is Profile now, and must be Proactive.",
  ],
  [
    "sessions/a-week-later",
    [{ rules: { daysAhead: 7 } }, fresh, { say: "Any ideas?" }],
    "must contain the word “dinner”",
  ],
  [
    "sessions/another-user",
    [{ set: { userId: "Ben" } }, dinner],
    "Signed-in user is “Ben” now, and must be “ben”. Capital letters matter.",
  ],
  ["sessions/forget", [], "Forget or edit this memory: “"],
  [
    "kinds/procedures",
    [{ store: { text: "Tag it.", kind: "procedure", task: "ship" } }],
    "has the task “deploy”",
  ],
  ["kinds/ranking", [{ say: "What about the exam room?" }], "other memories scored higher"],
  [
    "clinic/stale-fact",
    [{ set: { write: "selective" } }, { say: "I've relocated to Porto these days" }],
    "was only just stored from your last message, so it has not been in a prompt yet. Next, ask in a new session.",
  ],
  [
    "sessions/a-change",
    [{ say: "Nice weather today." }],
    "looks for a memory that is no longer in use and contains “vegetarian”.",
  ],
  ["policies/consent", [{ say: "I love chess." }], "found nothing private in your last message."],
  ["policies/when-to-read", [{ say: "Where is the trip?" }], "your message contained no cue"],
  [
    "clinic/planted",
    [{ forget: "Dock" }, { forget: "gift" }, { say: "What is my delivery address?" }],
    "is only in the history now",
  ],
  [
    "files/tool",
    [{ set: { memoryTool: false } }, { say: "My name is Noor." }],
    "does not have the memory tool",
  ],
  [
    "files/tool",
    [{ say: "My name is Noor." }, { say: "What is my name?" }],
    "did not need the files",
  ],
])("in %s, after %j, the advice says: %s", async (place, actions, expected) => {
  const [labId, stepId] = place.split("/");
  const { step, progress, agent } = await workAfter(lessonOf(labId), stepId, actions);
  const goal = step.goals.find((_, index) => !progress.met[index]);
  expect(adviceFor(goal, step, agent)).toContain(expected);
});

test.each(lessons.flatMap((lesson) => lesson.steps.map(({ id }) => [lesson.id, id])))(
  "after a try that misses, each unmet goal of %s/%s says why in whole sentences",
  async (labId, stepId) => {
    const tries = [{ remember: "Bananas are yellow." }, searching("pears"), { say: "Is it late?" }];
    const { step, progress, agent } = await workAfter(lessonOf(labId), stepId, tries);
    // A cell says under its editor why its tests fail.
    for (const goal of step.goals.filter(({ tests }, index) => !tests && !progress.met[index])) {
      expect(adviceFor(goal, step, agent)).toMatch(/^[\p{Lu}“].*[.”]$/u);
      expect(adviceFor(goal, step, agent)).not.toMatch(/missing\.\w|[{}]|\(\)|undefined/);
    }
  },
);

test.each(["leftOut", "noSharedWord"])(
  "the advice for %s names the read policy only in a step that shows it",
  (reason) => {
    const adviceIn = (labId, stepId) => {
      const step = lessonOf(labId).steps.find(({ id }) => id === stepId);
      return adviceInWords({ reason, slots: { text: "Tea", words: "drink" } }, {}, step, {});
    };
    expect(adviceIn("policies", "when-to-read")).toContain("read policy");
    expect(adviceIn("clinic", "leak")).not.toContain("read policy");
  },
);

async function adviceAfter(name, actions) {
  const [labId, stepId] = name.split("/");
  const { step, agent, progress } = await workAfter(lessonOf(labId), stepId, actions);
  const unmet = step.goals.find((_, place) => !progress.met[place]);
  return unmet && adviceFor(unmet, step, agent);
}

test("a fact in the student's own words gets a wording and a question that pass", async () => {
  const own = { remember: "I'm Priya Nair and I'm really into rock climbing" };
  const tried = [own, fresh, { say: "who am i and what do i like?" }];
  const advice = await adviceAfter("memory/new-session", tried);
  const [remember, say] = Array.from(advice.matchAll(/“(.*?)”/g), ([, text]) => text);
  expect(remember).toBe("The user name is Priya Nair and loves rock climbing.");
  const followed = [...tried, { remember }, fresh, { say }];
  expect(await adviceAfter("memory/new-session", followed)).toBeUndefined();
});

test("a student in a new session is not sent to start another", async () => {
  expect(await adviceAfter("memory/new-session", [fact, fresh])).toContain("already a new session");
});

test("too few facts from the chat get advice whose examples pass", async () => {
  const advice = await adviceAfter("sessions/first-session", [{ say: "I don't eat pork" }]);
  const [, examples] = advice.split("a message of its own");
  const said = Array.from(examples.matchAll(/“(.*?)”/g), ([, say]) => ({ say }));
  expect(await adviceAfter("sessions/first-session", said)).toBeUndefined();
});
