import fc from "fast-check";
import { expect, test } from "vitest";
import { core } from "../../../support/core.js";
import { textsOf } from "./stores.js";

const { LongTermMemory, MemoryAgent } = core;
const runs = { seed: 7, numRuns: 60 };

const subjects = [
  (verb) => `I ${verb}`,
  (verb) => `My sister ${verb.replace(" ", "s ")}`,
  (verb) => `Ann ${verb.replace(" ", "s ")}`,
];
const verbs = ["live in", "work at", "come from"];
const places = ["Leeds", "Porto", "Oslo", "Quito"];

const claim = fc
  .tuple(fc.nat(2), fc.constantFrom(...verbs), fc.constantFrom(...places))
  .map(([subject, verb, place]) => ({
    slot: `${subject} ${verb}`,
    place,
    text: `${subjects[subject](verb)} ${place}`,
  }));
const kind = fc.constantFrom("note", "fact", "episode", "procedure");
const id = fc.constantFrom("", "a", "A", "ab");
const scope = fc.record({ userId: id, agentId: id, sessionId: id });

test("no read crosses a scope", async () => {
  const writes = fc.array(fc.tuple(claim, kind, scope), { minLength: 20, maxLength: 40 });
  let seen = 0;
  const property = fc.asyncProperty(writes, id, async (written, userId) => {
    const store = new LongTermMemory({ consolidateAfter: 2, caps: { note: 3 } });
    for (const [{ text }, kind, own] of written)
      store.remember(text, { kind, task: "live", ...own });
    const scopes = new Map(store.list({ status: "all" }).map((memory) => [memory.id, memory]));
    const check = (found, wanted) => {
      for (const { id } of found) {
        seen++;
        for (const name in wanted) expect(scopes.get(id)[name] ?? "").toBe(wanted[name]);
      }
    };
    const query = `Remember where I live? Where do I work? ${places.join(" ")}`;
    for (const wanted of [{ userId }, written[0][2]]) {
      check(store.list({ ...wanted, status: "all" }), wanted);
      check(store.recall(query, { ...wanted, k: 99, weights: { recency: 1 } }), wanted);
      check(await store.search(query, { ...wanted, k: 99, method: "keyword" }), wanted);
    }
    for (const read of ["proactive", "lazy", "session-start", "profile"]) {
      const wanted = { userId, agentId: "a" };
      const agent = new MemoryAgent({ longTerm: store, read, k: 99, ...wanted });
      check(agent.preview(query).recall.hits, wanted);
      agent.dispose();
    }
  });
  await fc.assert(property, runs);
  expect(seen).toBeGreaterThan(1000);
});

test("a fact is retired only by the same user's on the same subject and attribute", () => {
  const writes = fc.array(fc.tuple(claim, fc.constantFrom("a", "b")), {
    maxLength: 40,
    size: "max",
  });
  const property = fc.property(writes, (written) => {
    const store = new LongTermMemory();
    const newest = new Map();
    for (const [{ text, slot }, userId] of written) {
      store.remember(text, { kind: "fact", userId });
      newest.set(userId + slot, userId + text);
    }
    const live = store.list().map(({ userId, text }) => userId + text);
    expect(live.sort()).toEqual([...newest.values()].sort());
  });
  fc.assert(property, runs);
});

test("forgotten text is nowhere in the store's saved bytes, nor in its journal", () => {
  const sentence = fc
    .array(claim, { minLength: 1, maxLength: 2 })
    .map((claims) => textsOf(claims).join(". "));
  const writes = fc.array(fc.tuple(sentence, kind), { minLength: 1, maxLength: 25, size: "max" });
  const property = fc.property(writes, fc.nat(), (written, pick) => {
    const agent = new MemoryAgent();
    const store = agent.longTerm;
    store.configure({ consolidateAfter: 2, caps: { note: 2 } });
    for (const [text, kind] of written) store.remember(text, { kind });
    const live = store.list();
    const { text } = live[pick % live.length];
    // Live memories are the user's to forget one by one. History and copies must go by themselves.
    for (const memory of live) if (memory.text.includes(text)) store.forget(memory.id);
    expect(store.saveState()).not.toContain(text);
    expect(agent.journal.text()).not.toContain(text);
    expect(MemoryAgent.replay(agent.journal.text()).saveState()).toBe(agent.saveState());
  });
  fc.assert(property, runs);
});

test("duplicates are still found after any run of adding and forgetting", () => {
  const steps = fc.array(fc.tuple(fc.nat(60), fc.boolean()), { maxLength: 300, size: "max" });
  const property = fc.property(steps, (taken) => {
    const store = new LongTermMemory();
    const ids = new Map();
    for (const [number, forgets] of taken) {
      const id = store.remember(`note ${number}`);
      expect(id).toBe(ids.get(number) ?? id);
      ids.set(number, id);
      if (forgets && store.forget(id)) ids.delete(number);
    }
    expect(store.size).toBe(ids.size);
  });
  fc.assert(property, { ...runs, numRuns: 20 });
});
