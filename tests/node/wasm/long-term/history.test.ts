import fc from "fast-check";
import { expect, test } from "vitest";
import { core, refusalOf } from "../../../support/core.js";

const { LongTermMemory, MemoryAgent } = core;

test("in whatever order values arrive, each holds from its own time until the next", () => {
  const moment = fc.oneof(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -6e13, max: 2e14 }));
  const property = fc.property(fc.uniqueArray(moment, { minLength: 1, maxLength: 12 }), (times) => {
    const store = new LongTermMemory();
    const iso = (time: number) => new Date(time).toISOString();
    for (const time of times) {
      const fact = { kind: "fact", attribute: "desk", value: `d${time + 7e13}` } as const;
      store.remember(`Desk ${fact.value}.`, { ...fact, time: iso(time) });
    }
    const ends = new Map(store.list({ status: "all" }).map((one) => [one.time, one.retired?.time]));
    const sorted = times.toSorted((a, b) => a - b).map(iso);
    expect(sorted.map((time) => ends.get(time))).toEqual([...sorted.slice(1), undefined]);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a habit is made of the episodes that have not expired, and made once", () => {
  const store = new LongTermMemory({ consolidateAfter: 2, expireAfterDays: { episode: 30 } });
  const swim = (daysAgo: number) =>
    store.remember("Went swimming early.", {
      kind: "episode",
      time: new Date(Date.now() - daysAgo * 86_400_000).toISOString(),
    });
  const ids = [90, 3, 60, 5, 1].map(swim);
  expect(store.list({ kind: "fact" })).toMatchObject([{ derivedFrom: [ids[1], ids[3]] }]);
});

test("a full store refuses a message that it would have to drop, and nothing changes", async () => {
  // A store is also full when it has used up its ids, which is quicker to arrange.
  const file = { ...JSON.parse(new LongTermMemory().saveState()), nextId: 1e9 };
  const longTerm = LongTermMemory.loadState(JSON.stringify(file));
  const agent = new MemoryAgent({ longTerm, write: "all" });
  const refusal = { code: "too-large", message: expect.stringMatching(/200,000 memories/) };
  await expect(agent.chat("Hello there.")).rejects.toMatchObject(refusal);
  await expect(longTerm.add("I live in Leeds.")).rejects.toMatchObject(refusal);
  expect(refusalOf(() => longTerm.remember("tea"))).toMatchObject(refusal);
  expect(agent.journal.length).toBe(0);

  agent.configure({ write: "selective" });
  await agent.chat("What is my name?");
  expect(agent.shortTerm.length).toBe(2);
});
