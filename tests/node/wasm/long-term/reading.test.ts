import { expect, test } from "vitest";
import { core, refusalOf } from "../../../support/core.js";
import { agentAfter, recalledFor, textsOf } from "./stores.js";

const { LongTermMemory, MemoryAgent } = core;

test("a week later Aria's facts reach the prompt by profile or at session start, not by words", async () => {
  const aria = { write: "selective", userId: "aria" };
  const agent = await agentAfter(aria, "I'm vegetarian and allergic to peanuts.");
  agent.longTerm.configure({ daysAhead: 7 });
  agent.newSession();
  const dinner = (read, userId = "aria") =>
    recalledFor(agent, "Any dinner idea?", { read, userId }).join();
  expect(dinner("proactive")).toBe("");
  expect(dinner("profile")).toMatch(/vegetarian.*peanuts/);
  expect(dinner("session-start")).toMatch(/vegetarian.*peanuts/);

  await agent.chat("actually I eat meat now");
  expect(dinner("profile")).toMatch(/peanuts.*meat/);
  expect(dinner("profile")).not.toContain("vegetarian");
  for (const read of ["profile", "session-start"]) expect(dinner(read, "ben")).toBe("");
});

test("session start loads the ten newest, and keeps to them until the next session", async () => {
  const agent = new MemoryAgent({ read: "session-start" });
  for (let n = 1; n <= 12; n++) agent.longTerm.remember(`note ${n}`);
  const first = (await agent.chat("Hello")).trace.recall.hits;
  expect(textsOf(first)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3].map((n) => `note ${n}`));
  agent.longTerm.remember("late");
  expect(recalledFor(MemoryAgent.loadState(agent.saveState()), "late").join()).not.toContain(
    "late",
  );
  agent.newSession();
  expect(recalledFor(agent, "Hello").join()).toContain("late");
});

test("a lazy agent searches only on a cue, and takes the top three", () => {
  const agent = new MemoryAgent({ read: "lazy" });
  for (const n of [1, 2, 3, 4]) agent.longTerm.remember(`trip ${n}`);
  expect(recalledFor(agent, "The trip, beforehand?")).toEqual([]);
  for (const cue of [
    "before",
    "last time",
    "earlier",
    "you mentioned",
    "we discussed",
    "remember",
  ]) {
    const { recall } = agent.preview(`The trip, ${cue.toUpperCase()}?`);
    expect([recall.cue, recall.hits.length]).toEqual([cue, 3]);
  }
});

test("a proactive read keeps to its threshold, and auto lifts it", () => {
  const agent = new MemoryAgent({ threshold: 0.7 });
  for (const text of ["green tea", "tea goes well with warm scones"]) agent.longTerm.remember(text);
  expect(recalledFor(agent, "tea")).toEqual(["Known fact: green tea"]);
  agent.configure({ threshold: "auto" });
  expect(recalledFor(agent, "tea")).toHaveLength(2);
  expect(refusalOf(() => agent.configure({ threshold: 2 })).field).toBe("threshold");
});

test("a score is the weighted sum of relevance, recency and importance, each shown", () => {
  const store = new LongTermMemory();
  store.remember("exam", { time: "2025-01-01", importance: 1 });
  store.remember("exam card needed", { time: "2025-06-01", importance: 10 });
  store.remember("exam room moved again", { time: "2026-03-01T00:00Z", importance: 5 });
  const time = "2026-03-06T18:00Z";
  const best = (weights?) => store.explain("exam", { k: 1, weights, time }).hits[0];
  expect(best()).toMatchObject({ id: "m1", score: 1 });
  expect(best({ importance: 2 })).toMatchObject({ id: "m2", importance: 1 });
  const recent = best({ recency: 2, importance: 0.1 });
  expect(recent.id).toBe("m3");
  expect(recent.recency).toBeCloseTo(0.995 ** 138, 12);
  expect(recent.score).toBeCloseTo(recent.relevance + 2 * recent.recency + 0.1 * 0.5, 12);
});

test.each(["proactive", "lazy", "session-start", "profile"])(
  "under %s, an old exchange is explained exactly after facts change and expire",
  async (read) => {
    const agent = new MemoryAgent({ write: "all", read, weights: { recency: 1 } });
    agent.longTerm.configure({ expireAfterDays: { episode: 3 } });
    const messages = ["I live in Leeds.", "Remember where I live?", "I moved to Porto", "a@b.org"];
    const traces = [];
    for (const [day, message] of [...messages, ...messages].entries()) {
      traces.push((await agent.chat(message, { time: `2026-03-0${day + 1}` })).trace);
    }
    agent.longTerm.configure({ daysAhead: 70 });
    const replayed = MemoryAgent.replay(agent.journal.text());
    expect(traces.map((_, place) => replayed.explain(2 * place + 1))).toEqual(traces);
  },
);

test("importance is out of 10 whatever else matches, unless all of a user's are fractions", () => {
  const store = new LongTermMemory();
  const ratings = { room: 2, card: 10, pen: 1, fire: 500 };
  for (const [text, importance] of Object.entries(ratings)) store.remember(text, { importance });
  store.remember("room", { importance: 0.9, userId: "ben" });
  const shown = (query, userId?) => store.explain(query, { userId }).hits[0].importance;
  expect(Object.keys(ratings).map((query) => shown(query))).toEqual([0.2, 1, 0.1, 1]);
  expect(shown("room", "ben")).toBe(0.9);
});
