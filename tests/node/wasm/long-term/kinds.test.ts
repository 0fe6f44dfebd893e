import { expect, test } from "vitest";
import { core, refusalOf } from "../../../support/core.js";
import { recalledFor, storeOf, textsOf } from "./stores.js";

const { LongTermMemory, MemoryAgent } = core;

test("a fact gets its subject, attribute and value from its text, and is found by them", () => {
  const store = storeOf("I moved to Porto", "Ann lives in Oslo", "Water is wet");
  expect(store.list({ subject: "user" })).toMatchObject([{ attribute: "home", value: "Porto" }]);
  expect(textsOf(store.list({ subject: "ann", attribute: "Home" }))).toEqual(["Ann lives in Oslo"]);
  expect(store.explain("Where do I live?").hits).toMatchObject([{ foundBy: "attribute" }]);
});

test("a fact given as subject, attribute and value meets one given as text", () => {
  const store = storeOf("I live in Leeds");
  store.remember("city: Porto", {
    kind: "fact",
    subject: "user",
    attribute: "city",
    value: "Porto",
  });
  expect(textsOf(store.list())).toEqual(["city: Porto"]);
  expect(refusalOf(() => store.remember("x", { attribute: "home" })).field).toBe("value");
});

test("episodes are found by a range of days, and keep who spoke and how they ended", () => {
  const store = new LongTermMemory();
  for (const day of ["01", "02", "03"]) {
    const time = `2026-03-${day}T18:00:00Z`;
    store.remember("Ran the deploy", { kind: "episode", time, speaker: "Ann", outcome: day });
  }
  const found = store.list({ from: "2026-03-02", to: "2026-03-02" });
  expect(found).toMatchObject([{ speaker: "Ann", outcome: "02" }]);
  expect(store.recall("deploy", { from: "2026-03-02" })).toHaveLength(2);
  expect(recalledFor(new MemoryAgent({ longTerm: store, k: 1 }), "deploy")).toEqual([
    "Earlier (2026-03-03, Ann): Ran the deploy Outcome: 03",
  ]);
});

test("an episode merges only with one of the same stated time and speaker", () => {
  const store = new LongTermMemory();
  const at = { kind: "episode", time: "2026-03-01", speaker: "Ann" };
  const all = [at, at, { ...at, speaker: "Bo" }, { kind: "episode" }, { kind: "episode" }];
  expect(all.map((options) => store.remember("Thanks!", options)).join()).toBe("m1,m1,m2,m3,m4");
});

test("a procedure is found by its task, and a newer one for the task supersedes it", () => {
  const agent = new MemoryAgent();
  agent.longTerm.remember("Copy the files by hand.", { kind: "procedure", task: "deploy" });
  agent.longTerm.remember("Pull the plug.", { kind: "procedure", task: "shut down" });
  agent.longTerm.remember("Push a tag.", { kind: "procedure", task: "Deploy" });
  expect(textsOf(agent.longTerm.list({ task: "deploy" }))).toEqual(["Push a tag."]);
  expect(recalledFor(agent, "Help with deploying")).toEqual(["Procedure (Deploy): Push a tag."]);
});

test("listing and recall obey every filter", () => {
  const store = new LongTermMemory();
  const wanted = { kind: "episode", source: "diary", speaker: "Ann", agentId: "a", sessionId: "s" };
  store.remember("tea alone");
  store.remember("tea with milk", { ...wanted, tags: ["food", "daily"], importance: 0.9 });
  const filters = Object.entries({ ...wanted, tags: ["daily"], minImportance: 0.5 });
  for (const [name, value] of filters) {
    expect(textsOf(store.list({ [name]: value }))).toEqual(["tea with milk"]);
    expect(textsOf(store.recall("tea", { [name]: value }))).toEqual(["tea with milk"]);
  }
});

test("under profile, the prompt holds the fact, the note, the two messages and the question", () => {
  const agent = new MemoryAgent({ read: "profile", strategy: "sliding", maxMessages: 3 });
  agent.shortTerm.add("user", "Hi, I need help deploying.");
  agent.shortTerm.add("assistant", "Sure, which environment?");
  agent.longTerm.remember("The deploy script lives in scripts/deploy.sh");
  const asha = { kind: "fact", subject: "user", attribute: "name", value: "Asha" };
  agent.longTerm.remember("The user's name is Asha", asha);
  expect(textsOf(agent.preview("How do I deploy to staging?").parts.slice(1))).toEqual([
    "Known fact: The user's name is Asha",
    "Known fact: The deploy script lives in scripts/deploy.sh",
    "Hi, I need help deploying.",
    "Sure, which environment?",
    "How do I deploy to staging?",
  ]);
});
