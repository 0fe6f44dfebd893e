import fc from "fast-check";
import { expect, test } from "vitest";
import type { MemoryAgent, Model } from "../../../../wasm/api/types.js";
import { core } from "../../../support/core.js";
import { textsOf } from "./stores.js";

const saying = (text: string): Model => ({
  name: "scripted",
  complete: ({ purpose }) => Promise.resolve({ text: purpose === "reply" ? text : "none" }),
});

async function afterChat(...messages: string[]): Promise<MemoryAgent> {
  const agent = new core.MemoryAgent({ write: "all", userId: "ann" });
  for (const message of messages) await agent.chat(message);
  return agent;
}

const factWith = ({ longTerm }: MemoryAgent, value: string) =>
  longTerm.list({ kind: "fact", userId: "ann" }).find(({ text }) => text.includes(value))!;

const storedTexts = ({ longTerm }: MemoryAgent) => textsOf(longTerm.list({ status: "all" }));

const facts = [
  { said: "My locker code is 4417.", asked: "What is my locker code?", value: "4417" },
  { said: "My name is Priya.", asked: "Who am I?", value: "Priya" },
  { said: "I live in Leeds.", asked: "Where do I live?", value: "Leeds" },
  { said: "I am allergic to peanuts.", asked: "What am I allergic to?", value: "peanuts" },
  { said: "I love hiking.", asked: "What do you know about me?", value: "hiking" },
];

test("a forgotten fact reaches no prompt of a later session, and other facts stay", async () => {
  const step = fc.tuple(fc.constantFrom(...facts), fc.constantFrom("said", "asked", "session"));
  const steps = fc.array(step, { maxLength: 12, size: "max" });
  const property = fc.asyncProperty(
    steps,
    fc.constantFrom(...facts),
    fc.nat(3),
    async (taken, fact, asksAgain) => {
      const agent = await afterChat(...facts.map(({ said }) => said));
      agent.longTerm.remember(fact.said, { kind: "fact", userId: "ben" });
      for (const [one, action] of taken) {
        if (action === "session") agent.newSession();
        else await agent.chat(one[action]);
      }
      const { id } = factWith(agent, fact.value);
      const going = agent.longTerm.wouldForget([id]).map((memory) => memory.id);
      const staying = agent.longTerm.list({ status: "all" }).filter((m) => !going.includes(m.id));
      agent.longTerm.forget(id);
      expect(agent.longTerm.list({ status: "all" })).toEqual(staying);

      // The window may still hold the fact, and so may the replies that come from it.
      for (let left = asksAgain; left > 0; left--) await agent.chat(fact.asked);
      agent.newSession();
      expect(JSON.stringify(agent.longTerm.list({ userId: "ann", status: "all" }))).not.toContain(
        fact.value,
      );
      expect(JSON.stringify(agent.preview(fact.asked).request)).not.toContain(fact.value);
      for (const other of facts)
        if (other !== fact) expect(factWith(agent, other.value)).toBeDefined();
      expect(textsOf(agent.longTerm.list({ userId: "ben" }))).toEqual([fact.said]);
    },
  );
  await fc.assert(property, { seed: 15, numRuns: 40 });
});

test.each(["It is 4417.", "The code for your locker is 4417!", "Your combination is **4417**."])(
  "a live model's reply “%s” goes with the fact",
  async (reply) => {
    const agent = await afterChat("My locker code is 4417.");
    await agent.chat("Remind me, please.", { model: saying(reply) });
    agent.longTerm.forget(factWith(agent, "4417").id);
    expect(agent.longTerm.saveState()).not.toContain("4417");
    expect(storedTexts(agent)).toContain("Remind me, please.");
  },
);

test.each(["1,200", "C++", "AB-4417", "4 March 2027", "Café Zoë"])(
  "a reply goes with the value %s, which the index spells in its own way",
  async (value) => {
    const agent = await afterChat();
    const fact = { kind: "fact", userId: "ann", attribute: "answer", value } as const;
    const id = agent.longTerm.remember(`My answer is ${value}`, fact);
    await agent.chat("Remind me, please.", { model: saying(`It is ${value}!`) });
    agent.longTerm.forget(id);
    expect(storedTexts(agent)).toEqual(["Remind me, please."]);
  },
);

test("memories that have the same value for another reason stay", async () => {
  const agent = await afterChat("I live in Leeds.", "My sister lives in Leeds.");
  await agent.chat("Where does she live?", { model: saying("Your sister lives in Leeds.") });
  await agent.chat("Describe Leeds.", { model: saying("Leeds is a city in Yorkshire.") });
  agent.longTerm.forget(factWith(agent, "I live").id);
  expect(storedTexts(agent).filter((text) => text.includes("Leeds"))).toEqual([
    // The message is stored as an episode, and as a fact about the sister.
    "My sister lives in Leeds.",
    "My sister lives in Leeds.",
    "Your sister lives in Leeds.",
    "Describe Leeds.",
    "Leeds is a city in Yorkshire.",
  ]);
});

test("a note that no pattern reads takes the replies and outcomes that repeat it", async () => {
  const agent = await afterChat();
  const id = agent.longTerm.remember("Spare key under the blue flowerpot", { userId: "ann" });
  const outcome = "Found the spare key under the blue flowerpot";
  await agent.chat("Where is the key?", { model: saying(`${outcome}.`) });
  agent.longTerm.remember("My PIN is 9021", { userId: "ann" });
  agent.longTerm.remember("Rang the bank", { userId: "ann", kind: "episode", outcome: "PIN 9021" });
  agent.longTerm.forget([id, agent.longTerm.list().at(-2)!.id]);
  expect(storedTexts(agent)).toEqual(["Where is the key?"]);
});

test("a reply that was on its way during the forgetting is not stored", async () => {
  const agent = await afterChat("My locker code is 4417.");
  agent.newSession();
  const model: Model = {
    name: "slow",
    complete({ purpose }) {
      if (purpose === "reply") agent.longTerm.forget(factWith(agent, "4417").id);
      return Promise.resolve({ text: "It is 4417." });
    },
  };
  await agent.chat("What is my locker code?", { model });
  expect(agent.longTerm.saveState()).not.toContain("4417");
});

test("clearing out replies, history or untrusted text leaves what the user said", async () => {
  const agent = await afterChat("I live in Leeds.", "Where do I live?");
  const store = agent.longTerm;
  store.remember("I live in Leeds", { userId: "ann", source: "web page" });
  for (const text of ["I work at Acme", "I work at Initech", "I work at Acme"]) {
    store.remember(text, { kind: "fact", userId: "ann" });
  }
  store.forget({ speaker: "assistant" });
  store.forget({ source: "web page" });
  store.forget({ status: "retired" });
  expect(textsOf(store.list({ kind: "fact" }))).toEqual(["I live in Leeds.", "I work at Acme"]);
});

test("the same event on another day is not a copy", () => {
  const store = new core.LongTermMemory();
  for (const time of ["2026-01-01", "2026-01-02"]) {
    store.remember("Ran 5000 metres in the park", { kind: "episode", time });
  }
  expect(store.forget(["m1"])).toBe(1);
});

test("the words of a note are found by the value that it gives", () => {
  const note = [{ text: "My diagnosis is lupus." }];
  expect(core.mentions("Sure: your diagnosis is lupus.", note)).toBe(true);
  expect(core.mentions("What is my diagnosis?", note)).toBe(false);
});
