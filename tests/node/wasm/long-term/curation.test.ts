import { expect, test } from "vitest";
import { core, refusalOf } from "../../../support/core.js";
import { agentAfter, recalledFor, storeOf, textsOf } from "./stores.js";

const { LongTermMemory, MemoryAgent } = core;

test.each(["note", "fact"])("the same %s three times is one add and two no-ops", (kind) => {
  const store = new LongTermMemory();
  for (const text of ["I play the oboe.", "I play the oboe.", "i play the oboe"]) {
    expect(store.remember(text, { kind })).toBe("m1");
  }
  expect(store.log().map(({ action }) => action)).toEqual(["added", "duplicate", "duplicate"]);
});

test("a duplicate brings its tags and the greater importance", () => {
  const store = storeOf("I live in Leeds");
  store.remember("My home is Leeds", { kind: "fact", tags: ["home"], importance: 3 });
  expect(store.list()).toMatchObject([{ text: "I live in Leeds", tags: ["home"], importance: 3 }]);
});

test.each([
  ["I live in Leeds", "I live in Porto"],
  ["I live in Leeds", "I moved to Porto"],
  ["The user lives in Leeds.", "I no longer live in Leeds"],
  ["I like olives", "I don't like olives any more"],
  ["I like olives", "I hate olives"],
  ["I am vegetarian", "actually I eat meat now"],
  ["I work at Acme", "I work for Initech"],
  ["My favorite color is red", "My favourite colour is blue"],
  ["My editor is vim", "My editor is emacs"],
  ["I play the oboe", "I don't play the oboe any more"],
  ["Always use tabs", "Never use tabs"],
  ["Ann lives in Leeds", "Ann moved to Porto"],
  ["The wifi password is owl", "The wifi password is hawk"],
])("%s is superseded by: %s", (older, newer) => {
  const store = storeOf(older, newer);
  expect(textsOf(store.list())).toEqual([newer]);
  expect(store.list({ status: "retired" })).toMatchObject([
    { text: older, retired: { reason: "superseded", by: "m2" } },
  ]);
});

test.each([
  ["I like olives", "I like capers"],
  ["I like olives", "I don't like capers"],
  ["I am allergic to nuts", "I am allergic to cats"],
  ["I live in Leeds", "My sister lives in Porto"],
  ["I live in Leeds", "Ann lives in Porto"],
  ["I live in Leeds", "I don't live in Porto"],
  ["I live in Leeds", "I live in a small flat"],
  ["I live in Leeds", "I am from Porto"],
  ["I live in Leeds", "If I lived in Porto I would swim"],
  ["I work at Acme", "I work as a nurse"],
  ["My car is red", "My car is old"],
  ["My name is Sam", "My dog's name is Rex"],
  ["My friend is Ann", "My friend is Bo"],
  ["I play the oboe", "I play the cello"],
])("%s stays beside: %s", (older, newer) => {
  expect(textsOf(storeOf(older, newer).list())).toEqual([older, newer]);
});

test("what else a superseded fact said lives on", () => {
  const store = storeOf(
    "I live in Leeds and play the oboe. Tuesdays suit best.",
    "I moved to Porto",
  );
  expect(textsOf(store.list())).toEqual([
    "I moved to Porto",
    "I play the oboe. Tuesdays suit best.",
  ]);
});

test("two speakers do not supersede each other, but one user's two sessions do", () => {
  const store = new LongTermMemory();
  const ann = { kind: "fact", userId: "ann" };
  store.remember("I live in Leeds", { ...ann, sessionId: "1" });
  store.remember("I live in Oslo", { ...ann, speaker: "Bo" });
  store.remember("I live in Porto", { ...ann, sessionId: "2" });
  expect(textsOf(store.list())).toEqual(["I live in Oslo", "I live in Porto"]);
});

test("the store can be read as of any day, in whatever order it learnt the facts", () => {
  const homes = { 2020: "I live in Leeds", 2022: "I live in York", 2024: "I moved to Porto" };
  for (const order of ["0 2 4", "4 0 2", "0 4 2", "4 2 0", "2 0 4", "2 4 0"]) {
    const store = new LongTermMemory();
    for (const year of order.split(" ").map((digit) => `202${digit}`)) {
      store.remember(homes[year], { kind: "fact", time: `${year}-01-01`, source: year });
    }
    expect(textsOf(store.recall("Where do I live?"))).toEqual([homes[2024]]);
    expect(store.list({ asOf: "2019-06-01" })).toEqual([]);
    for (const [year, text] of Object.entries(homes)) {
      expect(store.list({ asOf: `${year}-06-01` })).toMatchObject([{ text, source: year }]);
      expect(textsOf(store.recall("Where do I live?", { asOf: `${year}-06-01` }))).toEqual([text]);
    }
  }
});

test("an edited fact is read again, and supersedes one that disagrees", () => {
  const store = storeOf("I like tea", "I live in Leeds");
  store.edit("m1", "I live in Porto", { importance: 2 });
  expect(store.list()).toMatchObject([{ id: "m1", value: "Porto", importance: 2 }]);
  expect(store.saveState()).not.toContain("tea");
});

test("repeated episodes consolidate into one fact, which names them", () => {
  const store = new LongTermMemory({ consolidateAfter: 3 });
  const episodes = ["Ran 5 km on Monday", "Never ran 5 km", "Yesterday ran 5 km", "Ran 5 km today"];
  for (const text of [...episodes, "Ran 5 km again"]) store.remember(text, { kind: "episode" });
  expect(store.list({ kind: "fact" })).toMatchObject([
    { text: "Again and again: Ran 5 km", derivedFrom: ["m1", "m3", "m4"] },
  ]);
});

test("memories expire by their kind's age or their own date, on the simulated clock", () => {
  const store = new LongTermMemory({ expireAfterDays: { episode: 5 } });
  store.remember("Parked on level 3", { kind: "episode" });
  store.remember("Parked cars get towed");
  store.remember("Parked for free until 2020", { expires: "2020-01-01" });
  expect(store.recall("parked")).toHaveLength(2);
  store.configure({ daysAhead: 7 });
  expect(textsOf(store.recall("parked"))).toEqual(["Parked cars get towed"]);
  expect(store.size).toBe(1);
  expect(store.list({ status: "retired" })[0].retired.reason).toBe("expired");
  expect(store.remember("Parked for free until 2020")).toBe("m4");
});

test("a cap pushes out one owner's least important memory of that kind", () => {
  const store = new LongTermMemory({ caps: { note: 2 } });
  store.remember("other", { userId: "bo" });
  store.remember("vital", { importance: 9 });
  for (const text of ["older", "newer"]) store.remember(text);
  store.remember("planted", { source: "web", importance: 99 });
  expect(textsOf(store.list())).toEqual(["other", "vital", "newer"]);
  store.configure({ caps: { note: 1 } });
  expect(textsOf(store.list())).toEqual(["other", "vital"]);
});

test("forgetting a user takes all 150 of their facts, and nobody else's", () => {
  const store = new LongTermMemory();
  for (let n = 0; n < 150; n++) store.remember(`I like tune ${n}`, { kind: "fact", userId: "a" });
  for (const text of ["I like tea", "I like jam"])
    store.remember(text, { kind: "fact", userId: "b" });
  expect(refusalOf(() => store.forget({ userId: undefined })).field).toBe("filter");
  expect(store.forget({ userId: "a" })).toBe(150);
  expect(store.list({ status: "all" }).map(({ userId }) => userId)).toEqual(["b", "b"]);
});

test("forgetting takes a text's copies in history, and the episode it came from", async () => {
  const store = storeOf("I live in Leeds", "I moved to Porto", "I moved back to Leeds");
  store.forget("m3");
  expect(textsOf(store.list({ status: "all" }))).toEqual(["I moved to Porto"]);

  await store.add("I love hiking and I am allergic to peanuts.", { write: "all" });
  store.forget(store.list({ attribute: "allergy" })[0].id);
  expect(store.saveState()).not.toContain("peanuts");
  expect(textsOf(store.list())).toEqual(["I love hiking."]);
});

test("untrusted text is marked, never outranks or supersedes the user, and can be removed", async () => {
  const agent = await agentAfter({ write: "selective" }, "I live in Leeds.");
  const store = agent.longTerm;
  const planted = { kind: "fact", source: "https://example.org/a", importance: 10 };
  store.remember("I live in Gotham", planted);
  const hits = store.recall("live in Gotham", { weights: { importance: 5, recency: 5 } });
  expect(hits).toMatchObject([{ text: "I live in Leeds." }, { trusted: false }]);

  agent.newSession();
  const { reply, trace } = await agent.chat("Where do I live?");
  expect(reply).toBe("Sure: you live in Leeds.");
  expect(trace.request.system).toContain("Untrusted, not from the user (https://example.org/a): I");
  expect(store.forget({ source: planted.source })).toBe(1);
  expect(recalledFor(agent, "Gotham")).toEqual([]);
});

test("a state with history and rules saves to the same bytes, and a damaged copy is refused", async () => {
  const agent = await agentAfter({ write: "selective" }, "I live in Leeds 🏠", "I moved to Porto");
  agent.configure({ save: "debounced", threshold: 0.2, weights: { recency: 1 }, agentId: "tutor" });
  agent.longTerm.configure({ caps: { fact: 9 }, daysAhead: 7 });
  const saved = agent.saveState();
  expect(MemoryAgent.loadState(saved).saveState()).toBe(saved);
  expect(MemoryAgent.replay(agent.journal.text()).saveState()).toBe(saved);
  const damaged = saved.replace('"superseded"', "7");
  expect(refusalOf(() => MemoryAgent.loadState(damaged)).field).toBe(
    "longTerm.memories[0].retired.reason",
  );
});

test.each([
  ["tea", "teal"],
  ["café", "cafés"],
  ["чай", "чайник"],
  ["tre", "être"],
])("forgetting %s leaves %s in the history", (word, longer) => {
  const store = new LongTermMemory();
  store.remember(longer, { expires: "2000-01-01" });
  store.remember(`${word} too`, { expires: "2000-01-01" });
  store.forget(store.remember(word));
  expect(textsOf(store.list({ status: "all" }))).toEqual([longer]);
});

test.each([
  ...["web page", "WebFetch", "websearch", "https://example.org", "the tools", "tool:search"].map(
    (source) => [source, false],
  ),
  ...["emails", "E-mail", "documents/a.pdf", "third-party", "a third party"].map((source) => [
    source,
    false,
  ]),
  ...["conversation", "e-book", "third meeting", "my web page"].map((source) => [source, true]),
])("the source %s is trusted: %s", (source, trusted) => {
  const store = new LongTermMemory();
  store.remember("I live in Leeds", { source });
  expect(store.list({ trusted })).toHaveLength(1);
});

test("forgetting a fact takes its expired copy in other words, and a note that quotes it", () => {
  const store = new LongTermMemory({ expireAfterDays: { fact: 30, note: 30 } });
  store.remember("I moved to Leeds", { kind: "fact", time: "2000-01-01" });
  store.remember("I live in Leeds, as you know");
  store.remember("Leeds has a parrot");
  store.forget(store.remember("I live in Leeds", { kind: "fact" }));
  expect(textsOf(store.list({ status: "all" }))).toEqual(["Leeds has a parrot"]);
});
