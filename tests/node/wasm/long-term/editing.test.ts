import { expect, test } from "vitest";
import { core } from "../../../support/core.js";
import { textsOf } from "./stores.js";

function storeOf(...facts: string[]) {
  const store = new core.LongTermMemory();
  for (const text of facts) store.remember(text, { kind: "fact" });
  return store;
}

test("an importance of null takes the rating away, and none leaves it", () => {
  const store = storeOf();
  const id = store.remember("tea", { importance: 7 });
  store.edit(id, "green tea");
  expect(store.list()[0].importance).toBe(7);
  store.edit(id, "green tea", { importance: null });
  expect(store.list()[0]).not.toHaveProperty("importance");
});

test("a note that becomes an episode is consolidated", () => {
  const store = new core.LongTermMemory({ consolidateAfter: 2 });
  store.remember("Ran 5 km on Monday", { kind: "episode" });
  store.edit(store.remember("Ran 5 km today"), "Ran 5 km today", { kind: "episode" });
  expect(textsOf(store.list({ kind: "fact" }))).toEqual(["Again and again: Ran 5 km"]);
});

test("a note that becomes a fact is read, and supersedes", () => {
  const store = storeOf("I live in Leeds");
  store.edit(store.remember("I live in Porto"), "I live in Porto", { kind: "fact" });
  expect(store.list()).toMatchObject([{ attribute: "home", value: "Porto" }]);
});

test("an edit that repeats another memory takes its place", () => {
  const store = storeOf();
  store.remember("Buy stamps", { tags: ["post"] });
  const id = store.remember("Buy milk");
  store.edit(id, "buy stamps.");
  expect(store.list()).toMatchObject([{ id, tags: ["post"] }]);
});

test.each([{ source: "web page" }, { trusted: false }, { userId: "ben" }])(
  "after the change %o, a fact no longer supersedes the user's own",
  (change) => {
    const agent = new core.MemoryAgent({ longTerm: storeOf("I live in Leeds", "I live in Porto") });
    agent.longTerm.edit("m2", "I live in Porto", change);
    expect(textsOf(agent.longTerm.list())).toEqual(["I live in Leeds", "I live in Porto"]);
    expect(agent.preview("Where do I live?").reply).toContain("Leeds");
    expect(core.MemoryAgent.replay(agent.journal.text()).saveState()).toBe(agent.saveState());
  },
);

test("a fact does not come back if a later trusted one replaces it too", () => {
  const store = storeOf("I live in Leeds", "I live in Porto", "I live in Oslo");
  store.edit("m2", "I live in Porto", { source: "web page" });
  expect(textsOf(store.list())).toEqual(["I live in Oslo"]);
});
