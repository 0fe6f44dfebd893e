import fc from "fast-check";
import { expect, test } from "vitest";
import type { Cause, Embedder, MemoryAgent } from "../../../../wasm/api/types.js";
import { core } from "../../../support/core.js";

interface Fact {
  said: string;
  question: string;
  value: string;
}

const facts: Fact[] = [
  { said: "My locker code is 4417.", question: "What is my locker code?", value: "4417" },
  { said: "I live in Leeds.", question: "Where do I live?", value: "Leeds" },
  { said: "I work at Initech.", question: "Where do I work?", value: "Initech" },
  { said: "My favourite colour is teal.", question: "What is my favourite colour?", value: "teal" },
];
const smallTalk = ["Lovely day.", "So it goes.", "Ah well, never mind.", "That is how things are."];
const unrelated = ["Honey never spoils.", "The Nile flows north.", "Penguins cannot fly."];
const othersSecret = "Zanzibar";

interface Scene extends Fact {
  agent: MemoryAgent;
  /** Stores a memory of the agent's user, and returns its id. */
  store: (text: string, options?: object) => string;
  /** Says the fact, perhaps as a part of a longer message. */
  tell: () => Promise<unknown>;
}

/** Gives each text a direction of its own, so that no two texts have much in common. */
function embedderOf(known = new Map<string, number>()): Embedder {
  const vectorOf = (text: string) => {
    if (!known.has(text)) known.set(text, known.size);
    return Array.from({ length: 64 }, (_, at) => (at === known.get(text) ? 1 : 0.001));
  };
  return { name: "apart", embed: (texts) => Promise.resolve(texts.map(vectorOf)) };
}

async function writeAndLeave({ agent, tell }: Scene): Promise<string> {
  agent.configure({ write: "selective" });
  await tell();
  agent.newSession();
  return agent.longTerm.list({ kind: "fact" }).at(-1)!.id;
}

/** Each recipe builds one cause. It may change the scene's sentence or question. */
const recipes: [cause: Cause, fixable: boolean, build: (scene: Scene) => unknown][] = [
  [
    "fell-out",
    true,
    async ({ agent, tell }) => {
      agent.configure({ tokenBudget: 8 });
      await tell();
      for (const message of smallTalk) await agent.chat(message);
    },
  ],
  [
    "summary-lost",
    true,
    async ({ agent, tell }) => {
      agent.model = { name: "vague", complete: () => Promise.resolve({ text: "Some talk." }) };
      agent.configure({ strategy: "summarize" });
      await tell();
      for (const message of [...smallTalk, ...smallTalk]) await agent.chat(message);
    },
  ],
  ["never-stored", true, ({ agent, tell }) => tell().then(() => agent.newSession())],
  [
    "no-shared-word",
    true,
    async (scene) => {
      await writeAndLeave(scene);
      scene.question = "Any ideas for tonight?";
    },
  ],
  [
    "outranked",
    true,
    ({ agent, store, said, question }) => {
      store(said);
      agent.configure({ k: 2 });
      for (const times of [1, 2]) store(question.repeat(times));
    },
  ],
  [
    "not-read",
    true,
    (scene) => writeAndLeave(scene).then(() => scene.agent.configure({ read: "lazy" })),
  ],
  [
    "not-read",
    true,
    async ({ agent, store, said }) => {
      agent.configure({ read: "session-start" });
      await agent.chat("Hello");
      store(said);
    },
  ],
  [
    "below-threshold",
    true,
    ({ agent, store, said }) => {
      store(said);
      agent.configure({ threshold: 0.95 });
    },
  ],
  [
    "below-threshold",
    true,
    async ({ agent, store, said, question }) => {
      store(said);
      agent.configure({ method: "meaning" });
      agent.longTerm.embedder = embedderOf();
      await agent.longTerm.search(question, { method: "meaning" });
    },
  ],
  [
    "unknown",
    false,
    ({ agent, store, said }) => {
      store(said);
      agent.configure({ method: "meaning" });
      agent.longTerm.embedder = embedderOf();
    },
  ],
  [
    "no-room",
    true,
    ({ agent, store, said }) => {
      store(said);
      agent.configure({ plan: { contextWindow: 4000, memories: 2 } });
    },
  ],
  [
    "in-file",
    true,
    async ({ agent, tell }) => {
      agent.configure({ memoryTool: true });
      await tell();
      agent.newSession();
      agent.configure({ memoryTool: false });
    },
  ],
  [
    "superseded",
    false,
    async (scene) => {
      await writeAndLeave(scene);
      await scene.agent.chat(scene.said.replace(scene.value, "Quito"));
    },
  ],
  [
    "expired",
    false,
    async (scene) => {
      await writeAndLeave(scene);
      scene.agent.longTerm.configure({ expireAfterDays: { fact: 5 }, daysAhead: 7 });
    },
  ],
  [
    "capped",
    false,
    async (scene) => {
      await writeAndLeave(scene);
      scene.agent.longTerm.configure({ caps: { fact: 1 } });
      scene.store("I love chess.", { kind: "fact" });
    },
  ],
  ["deleted", false, (scene) => writeAndLeave(scene).then((id) => scene.agent.longTerm.forget(id))],
  [
    "deleted",
    false,
    (scene) => writeAndLeave(scene).then((id) => scene.agent.longTerm.edit(id, "I love chess.")),
  ],
  [
    "deleted",
    false,
    async ({ agent, tell }) => {
      agent.configure({ memoryTool: true });
      await tell();
      agent.files.replaceAll([]);
      agent.newSession();
    },
  ],
  ["maybe-deleted", false, ({ agent, store, said }) => agent.longTerm.forget(store(said))],
  [
    "withheld",
    false,
    async (scene) => {
      const said = "My email is ann@example.org";
      Object.assign(scene, { said, question: "What is my email?", value: "example.org" });
      scene.agent.configure({ write: "selective" });
      await scene.agent.chat(said);
      scene.agent.newSession();
    },
  ],
  [
    "other-user",
    false,
    (scene) => writeAndLeave(scene).then(() => scene.agent.configure({ userId: "cy" })),
  ],
  [
    "other-user",
    false,
    async ({ agent, tell }) => {
      agent.configure({ tokenBudget: 8 });
      await tell();
      agent.configure({ userId: "cy" });
      for (const message of smallTalk) await agent.chat(message);
    },
  ],
  ["other-user", false, ({ store, said }) => store(said, { userId: "cy" })],
];

const circumstances = fc.record({
  fact: fc.constantFrom(...facts),
  userId: fc.constantFrom("", "ann"),
  opening: fc.constantFrom("", "Hello there. ", "I'm vegetarian and "),
  others: fc.subarray(unrelated),
  earlier: fc.subarray(smallTalk),
});

const promptFor = (agent: MemoryAgent, question: string) => {
  const { request, toolRounds } = agent.preview(question);
  return JSON.stringify([request, toolRounds]);
};

test.each(recipes)(
  "the cause %s is named, and any fix works within one user (%#)",
  async (cause, fixable, build) => {
    const property = fc.asyncProperty(circumstances, async (given) => {
      const { fact, userId, opening } = given;
      const agent = new core.MemoryAgent({ userId });
      const store: Scene["store"] = (text, options) =>
        agent.longTerm.remember(text, { userId, ...options });
      store(fact.said.replace(fact.value, othersSecret), { userId: "ben", kind: "fact" });
      for (const text of given.others) store(text);
      for (const message of given.earlier) await agent.chat(message);
      agent.newSession();
      const scene: Scene = { ...fact, agent, store, tell: () => agent.chat(opening + fact.said) };
      await build(scene);

      const { said, question, value } = scene;
      const before = agent.saveState();
      const { findings } = agent.experiments.whyForgotten(said, question);
      expect(agent.saveState()).toBe(before);
      expect(findings.map((finding) => finding.cause)).toContain(cause);
      const { change } = findings.find((finding) => finding.cause === cause)!;
      if (!fixable) {
        expect(findings.filter((finding) => finding.change)).toEqual([]);
        return;
      }

      expect(promptFor(agent, question)).not.toContain(value);
      const ofOthers = () => agent.longTerm.list().filter((one) => (one.userId ?? "") !== userId);
      const untouched = ofOthers();
      agent.experiments.apply(change!);
      expect(promptFor(agent, change!.question)).toContain(value);
      expect(promptFor(agent, change!.question)).not.toContain(othersSecret);
      expect(ofOthers()).toEqual(untouched);
      expect(agent.experiments.whyForgotten(said, change!.question).findings).toEqual([]);
    });
    await fc.assert(property, { seed: 15, numRuns: 25 });
  },
);

test("a message that was split in two is followed by the part that is asked for", async () => {
  const said = "I'm vegetarian and allergic to peanuts.";
  const agent = new core.MemoryAgent({ write: "selective" });
  await agent.chat(said);
  agent.newSession();
  const why = (question: string) => agent.experiments.whyForgotten(said, question);
  expect(why("What am I allergic to?").findings).toEqual([]);
  expect(why("What shall I cook?").findings).toMatchObject([{ cause: "no-shared-word" }]);

  agent.longTerm.forget(agent.longTerm.list({ attribute: "allergy" })[0].id);
  expect(why("Am I vegetarian?").findings).toEqual([]);
  expect(why("What am I allergic to?")).toEqual({
    sentence: "I am allergic to peanuts.",
    findings: [{ cause: "deleted" }],
  });
});

test("what is found by meaning, or read from a file, is not forgotten", async () => {
  const embedder = { name: "alike", embed: (texts) => Promise.resolve(texts.map(() => [1, 0])) };
  const agent = new core.MemoryAgent({ method: "meaning", memoryTool: true });
  agent.longTerm.embedder = embedder;
  agent.longTerm.remember("Hiking is the best.");
  await agent.chat("My locker code is 4417.");
  agent.newSession();
  await agent.longTerm.search("Any hobbies?", { method: "meaning" });
  const why = agent.experiments.whyForgotten;
  expect(why("Hiking is the best.", "Any hobbies?").findings).toEqual([]);
  expect(why("My locker code is 4417.", "What is my locker code?").findings).toEqual([]);
});

test("a wider window is no fix for a fact that was deleted", async () => {
  const agent = new core.MemoryAgent({ write: "selective", tokenBudget: 8 });
  for (const message of [facts[0].said, ...smallTalk]) await agent.chat(message);
  agent.longTerm.forget("m1");
  const { findings } = agent.experiments.whyForgotten(facts[0].said, facts[0].question);
  expect(findings).toEqual([{ cause: "fell-out", atTurn: 2 }, { cause: "deleted" }]);
});

test("a trace says when its prompt lacks an answer, whatever the reply's words", async () => {
  const agent = new core.MemoryAgent();
  const lacks = async (message: string, model?) =>
    (await agent.chat(message, { model })).trace.unanswered ?? false;
  const live = { name: "live", complete: () => Promise.resolve({ text: "Hmm." }) };
  expect(await lacks("whats my name")).toBe(true);
  expect(await lacks("What is my name?", live)).toBe(true);
  expect(await lacks("What is the capital of Peru?", live)).toBe(false);
  expect(await lacks("My name is Sam.")).toBe(false);
  expect(await lacks("What is my name?")).toBe(false);
  expect(await lacks("What is my name?", live)).toBe(false);
  expect(await lacks("What is my name and where do I live?")).toBe(true);
});
