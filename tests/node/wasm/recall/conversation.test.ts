import { expect, test, vi } from "vitest";
import { loadCore } from "../../../../wasm/api/index.js";

const { LongTermMemory } = await loadCore();

function chatOf(texts, options = {}, models = {}) {
  const store = new LongTermMemory(models);
  for (const text of texts) {
    store.remember(text, { kind: "episode", sessionId: "s", time: "2024-01-10", ...options });
  }
  return store;
}

/** A part of the first memory's score, before the sum is scaled to below 1. */
function partOf(store, query, kind) {
  const { hits } = store.explain(query, { method: "keyword", k: 100 });
  const { parts, relevance } = hits.find(({ id }) => id === "m1");
  return (4 * (parts.find((part) => part.kind === kind)?.value ?? 0)) / (1 - relevance);
}

test.each([
  ["yesterday", "on 9 March 2024", "on 8 March 2024"],
  ["tomorrow", "on 11 March", "on 12 March"],
  ["last Friday", "on 1 March 2024", "on 20 February 2024"],
  ["last month", "in February", "in December"],
  ["next month", "in April 2024", "in April 2023"],
  ["a year ago", "in 2023", "in 2021"],
])('"%s", told on 10 March 2024, counts for "%s" and not for "%s"', (words, meant, other) => {
  const gainOver = (plain, date) => {
    const [relative, vague] = [words, plain].map((when) => {
      const store = chatOf([`Skiing ${when}`], { time: "2024-03-10" });
      return partOf(store, `skiing ${date}`, "date");
    });
    return relative - vague;
  };
  expect(gainOver("recently", meant)).toBeGreaterThan(0.5);
  expect(gainOver("recently", other)).toBeCloseTo(0);
});

test.each([
  ["When did she ski?", true],
  ["In which month did she ski?", true],
  ["How many weeks did she ski?", true],
  ["What did she ski on?", false],
])('a turn that tells a time earns a date part for "%s": %s', (query, earns) => {
  expect(partOf(chatOf(["I skied recently"]), query, "date") > 0).toBe(earns);
});

test.each([
  ["We moved to Porto", true],
  ['We moved and read "Emma"', true],
  ["Hi Ann, we moved", false],
  ["We moved, thanks, Ann", false],
  ["We moved. Then it rained", false],
])('"%s" is better news to a query that wants a name: %s', (text, holdsName) => {
  const news = (query) => partOf(chatOf([text]), query, "news");
  for (const query of ["Where did they move?", "To what cities did they move?"]) {
    expect(news(query) - news("Did they move?") > 0.1).toBe(holdsName);
  }
});

test("a turn's place in a long session is counted again when earlier turns are forgotten", () => {
  const scoresIn = (store) =>
    store.recall("tea", { method: "keyword", k: 100 }).map(({ score }) => score);
  const texts = Array.from({ length: 50 }, (_, at) => `tea ${at}`);
  const store = chatOf(texts);
  const before = scoresIn(store);
  for (const id of ["m1", "m2", "m20"]) store.forget(id);
  expect(scoresIn(store)).toEqual(scoresIn(chatOf(texts.slice(2).toSpliced(17, 1))));
  expect(before[10]).toBeGreaterThan(before[20]);
});

test.each([
  ["What does Ann drink?", "What does I drink?"],
  ["Is Ann Lee's tea hot?", "Is my tea hot?"],
  ["ANN’s tea, for Ann", "my tea, for I"],
  ["Who is Ann?", "Who is Ann?"],
])('"%s" is embedded as "%s"', async (query, embedded) => {
  const embed = vi.fn(async (texts) => texts.map(() => [1]));
  const store = chatOf(["Tea."], { speaker: "Ann Lee" }, { embedder: { name: "one", embed } });
  await store.search(query, { method: "meaning" });
  expect(embed.mock.calls[0][0]).toEqual([embedded]);
});

function rerankedBy(scoreOf) {
  const score = async (_, passages) => passages.map(scoreOf);
  const store = new LongTermMemory({ reranker: { name: "test", score } });
  for (const sessionId of ["a", "b"]) {
    for (const text of [`tea ${sessionId}1`, `tea ${sessionId}2`]) {
      store.remember(text, { kind: "episode", sessionId });
    }
  }
  return store.search("tea", { rerank: true, k: 4 });
}

const textsOf = (hits) => hits.map(({ text }) => text);

test("a turn that the reranker likes lifts the one beside it, but none of another session", async () => {
  const indifferent = await rerankedBy(() => 7);
  expect(textsOf(indifferent)).toEqual(["tea b2", "tea b1", "tea a2", "tea a1"]);
  const hits = await rerankedBy((passage) => Number(passage.endsWith("a2")));
  expect(textsOf(hits)).toEqual(["tea a2", "tea a1", "tea b2", "tea b1"]);
});

test("a reranker's scale does not change the scores", async () => {
  const scoresAt = async (scale) =>
    (await rerankedBy((_, place) => ((place % 3) - 5) * scale)).map(({ score }) => score);
  expect(await scoresAt(1e30)).toEqual((await scoresAt(1e-3)).map((one) => expect.closeTo(one, 4)));
});
