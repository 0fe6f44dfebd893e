import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { loadCore } from "../../../../wasm/api/index.js";

const { LongTermMemory, MemoryAgent } = await loadCore();

const topics = [/dog|puppy/, /tea|drink/, /bike|ride/];

/** One number for each topic, and zeros up to the width. */
function topicEmbedder(name = "topics", width = 3) {
  const vectorOf = (text) =>
    Array.from({ length: width }, (_, at) => Number(topics[at]?.test(text) ?? 0));
  return { name, embed: vi.fn(async (texts) => texts.map(vectorOf)) };
}

function storeOf(models, texts = ["I have a puppy", "I like tea", "I sold my bike"]) {
  const store = new LongTermMemory(models);
  for (const text of texts) store.remember(text);
  return store;
}

const embedded = (embedder) => embedder.embed.mock.calls.flatMap(([texts]) => texts);
const best = async (store, query, options) =>
  (await store.search(query, { method: "meaning", k: 1, ...options }))[0]?.text;

test("search gives what recall does for the methods that need no model", async () => {
  const store = storeOf();
  for (const method of ["words", "keyword"]) {
    expect(await store.search("tea", { method })).toEqual(store.recall("tea", { method }));
  }
  expect(store.recall("puppies", { method: "keyword" })[0].text).toBe("I have a puppy");
});

test("each text is embedded once, even by searches that overlap", async () => {
  const embedder = topicEmbedder();
  const store = storeOf({ embedder });
  expect(await Promise.all([best(store, "dog"), best(store, "drink")])).toEqual([
    "I have a puppy",
    "I like tea",
  ]);
  await best(store, "dog");
  expect(embedded(embedder)).toHaveLength(5);
});

test("a memory that changes while the model works is found by its new text", async () => {
  const embedder = topicEmbedder();
  const store = storeOf({ embedder }, ["I like tea", "my dog is old"]);
  const embed = embedder.embed.getMockImplementation();
  embedder.embed.mockImplementationOnce(embed).mockImplementationOnce((texts) => {
    store.edit("m1", "a puppy");
    store.forget("m2");
    return embed(texts);
  });
  expect(await store.search("dog", { method: "meaning" })).toEqual([
    { id: "m1", text: "a puppy", score: expect.closeTo(1, 4) },
  ]);
});

test("another model means embedding again, with a notice, and no vector is saved", async () => {
  const store = storeOf({ embedder: topicEmbedder("wide", 256) });
  const saved = store.saveState();
  await best(store, "dog");
  expect(store.saveState()).toBe(saved);
  store.embedder = topicEmbedder("narrow", 64);
  const onProgress = vi.fn();
  expect(await best(store, "dog", { onProgress })).toBe("I have a puppy");
  expect(onProgress).toHaveBeenLastCalledWith({ done: 3, total: 3, replaces: "wide" });
});

test("a search by meaning keeps to its user", async () => {
  const store = storeOf({ embedder: topicEmbedder() }, ["I like tea"]);
  store.remember("Ann's dog", { userId: "ann" });
  for (const method of ["meaning", "hybrid"]) {
    expect(await best(store, "dog", { method, userId: "ann" })).toBe("Ann's dog");
    expect(await best(store, "dog", { method })).not.toBe("Ann's dog");
  }
});

test.each([
  ["too few vectors", async () => []],
  ["widths that differ", async (texts) => texts.map((text) => [...text].map(() => 1))],
  ["a number that is not one", async (texts) => texts.map(() => [NaN])],
  ["no vector", async (texts) => texts.map(() => null)],
  ["an error", () => Promise.reject(new Error("offline"))],
])("an embedder that gives %s is blamed, and the store stays usable", async (_, embed) => {
  const store = storeOf({ embedder: { name: "faulty", embed } });
  await expect(best(store, "dog")).rejects.toMatchObject({ field: "embedder" });
  store.embedder = topicEmbedder();
  expect(await best(store, "dog")).toBe("I have a puppy");
});

test("what is missing or mistaken is named before any model runs", async () => {
  const embedder = topicEmbedder();
  await expect(best(storeOf(), "dog")).rejects.toMatchObject({ field: "embedder" });
  const store = storeOf({ embedder });
  await expect(best(store, "dog", { rerank: true })).rejects.toMatchObject({ field: "reranker" });
  await expect(best(store, "dog", { k: -1 })).rejects.toMatchObject({ field: "k" });
  await expect(best(store, 7)).rejects.toMatchObject({ field: "query" });
  expect(() => store.recall("dog", { method: "hybrid" })).toThrow(/search\(\)/);
  expect(() => new LongTermMemory({ embedder: {} })).toThrow(/embedder must/);
  expect(embedder.embed).not.toHaveBeenCalled();
});

test("a search stops at once, though its model never answers", async () => {
  const stop = new AbortController();
  const store = storeOf({
    embedder: { name: "stuck", embed: () => new Promise(() => stop.abort()) },
  });
  await expect(best(store, "dog", { signal: stop.signal })).rejects.toMatchObject({
    code: "aborted",
  });
});

test("a reranker reads each turn with what it answers, and can lift it past the best k", async () => {
  const score = vi.fn(async (_, passages) =>
    passages.map((text) => (text.endsWith("I see.") ? 1 : -text.length)),
  );
  const store = new LongTermMemory({ reranker: { name: "test", score } });
  store.remember("Hello. What is the dog called?", {
    kind: "episode",
    sessionId: "s",
    speaker: "Bo",
  });
  store.remember("Pepper.", { kind: "episode", sessionId: "s", speaker: "Al" });
  store.remember("I see.", { kind: "episode", sessionId: "s", speaker: "Bo" });
  expect(await best(store, "dog", { method: "keyword" })).not.toBe("I see.");
  expect(await best(store, "dog", { method: "keyword", rerank: true })).toBe("I see.");
  expect(score.mock.calls[0][1]).toContain("What is the dog called? Al: Pepper.");
});

test("the best by meaning are those of an exact search, at any width", async () => {
  const property = fc.asyncProperty(
    fc.integer({ min: 8, max: 100 }),
    fc.integer(),
    async (width, seed) => {
      const numbers = fc.sample(fc.noBias(fc.integer({ min: -999, max: 999 })), {
        seed,
        numRuns: 301 * width,
      });
      const vectors = Array.from({ length: 301 }, (_, at) =>
        numbers.slice(at * width, (at + 1) * width),
      );
      const query = vectors[300];
      const cosine = (vector) =>
        vector.reduce((sum, value, at) => sum + value * query[at], 0) /
        Math.hypot(...vector) /
        Math.hypot(...query);
      const embedder = {
        name: "table",
        embed: async (texts) => texts.map((text) => vectors[text]),
      };
      const store = storeOf({ embedder }, [...vectors.keys()].slice(0, 300).map(String));
      const hits = await store.search("300", { method: "meaning", k: 10 });
      const exact = vectors
        .slice(0, 300)
        .map(cosine)
        .sort((a, b) => b - a);
      expect(hits.map(({ score }) => score)).toEqual(
        exact.slice(0, 10).map((value) => expect.closeTo(value, 3)),
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 8 });
});

test.each(["words", "keyword", "meaning", "hybrid"])(
  "an agent chats by %s, and a replay recalls the same",
  async (method) => {
    const agent = new MemoryAgent({ method, longTerm: storeOf({ embedder: topicEmbedder() }) });
    const { trace } = await agent.chat(
      ["words", "keyword"].includes(method) ? "my puppy?" : "my dog?",
    );
    const outline = ({ recall }) => [
      recall.method,
      recall.hits.map(({ text, score, parts }) => [text, score, parts]),
    ];
    expect(trace.recall.method).toBe(method);
    expect(trace.recall.hits[0].text).toBe("I have a puppy");
    expect(outline(MemoryAgent.replay(agent.journal.text()).explain(1))).toEqual(outline(trace));
  },
);

test("two queries with the same 32-bit hash each get their own vector", async () => {
  const embed = async (texts) => texts.map((text) => (text.includes("dog") ? [1, 0] : [0, 1]));
  const store = storeOf({ embedder: { name: "test", embed } }, ["a dog", "a plane"]);
  const best = async (query) => (await store.search(query, { method: "meaning" }))[0].text;
  expect(await best("which dog has tag 122907?")).toBe("a dog");
  expect(await best("what is flight 60676?")).toBe("a plane");
});

test("an agent without an embedder goes on with words, and its trace says so", async () => {
  const { trace } = await new MemoryAgent({ method: "hybrid", longTerm: storeOf() }).chat("tea?");
  expect(trace.recall).toMatchObject({ method: "words", hits: [{ text: "I like tea" }] });
});

test("a reranker cannot lift an untrusted memory above the user's own word", async () => {
  const score = async (_, passages) => passages.map((text) => Number(text.includes("web")));
  const store = storeOf({ reranker: { name: "test", score } }, ["tea one", "tea two", "tea three"]);
  store.remember("tea from the web", { trusted: false });
  const hits = await store.search("tea", { rerank: true, k: 4 });
  expect(hits.at(-1).text).toBe("tea from the web");
});

test("a short remember stores and refuses just what a long one does", () => {
  const outcome = (text, options) => {
    const store = new LongTermMemory();
    try {
      return [store.remember(text, { time: "2024-01-01", ...options }), store.saveState()];
    } catch ({ message }) {
      return message;
    }
  };
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom(" ", "\ud800a", "é".repeat(5000)),
  );
  const options = fc.record(
    {
      kind: fc.constantFrom("note", "episode", "fact", "x"),
      time: fc.constantFrom("2024-05-05", "noon", ""),
      speaker: text,
      userId: text,
      agentId: text,
      sessionId: text,
    },
    { requiredKeys: [], noNullPrototype: true },
  );
  const same = fc.property(text, options, (given, chosen) => {
    expect(outcome(given, chosen)).toEqual(outcome(given, { ...chosen, tags: [] }));
  });
  fc.assert(same, { seed: 1, numRuns: 200 });
});

test("among many sessions, the best turn of each user is still found", () => {
  const store = new LongTermMemory();
  for (let at = 0; at < 300; at++) {
    const options = {
      kind: "episode",
      sessionId: `s${at}`,
      userId: at === 7 ? "ann" : "bob",
      time: at === 9 ? "2020-03-02" : "2024-01-01",
    };
    store.remember(at === 5 ? "green tea" : "tea", options);
  }
  const first = (query, userId) => store.recall(query, { method: "keyword", userId })[0].id;
  expect([
    first("green tea", "bob"),
    first("green tea", "ann"),
    first("in March 2020", "bob"),
  ]).toEqual(["m6", "m8", "m10"]);
});
