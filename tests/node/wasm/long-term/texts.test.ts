/** Texts reach the core and come back unchanged, whether they cross as JSON or as Embind values. */
import { expect, test } from "vitest";
import { loadCore } from "../../../../wasm/api/index.js";

const { LongTermMemory } = await loadCore();
const texts = [
  "\uFEFFtea first",
  "\uFEFFtea first, and long enough for a TextDecoder",
  "tea\0cake",
  "tea 猫 🙂",
  "tea \uD800",
  `tea ${"é".repeat(5000)}`,
];

test.each(["words", "keyword"] as const)(
  "recall by %s gives the hits that explain does",
  (method) => {
    const store = new LongTermMemory();
    for (const text of texts) store.remember(text, { userId: "ann" });
    store.remember("tea from a web page", { userId: "ann", trusted: false });
    store.remember("tea for Bob", { userId: "bob" });

    for (const k of [undefined, 0, 1, 100, 101]) {
      const options = { method, k, userId: "ann" };
      const explained = store.explain("tea", options).hits;
      expect(store.recall("tea", options)).toEqual(
        explained.map(({ id, text, score, trusted }) => ({ id, text, score, trusted })),
      );
      expect(explained).toHaveLength(Math.min(k ?? 3, 7));
    }
  },
);

test("a text and a name are stored whole, whatever they hold", () => {
  const store = new LongTermMemory();
  for (const text of texts) store.remember(text, { speaker: "a\0b" });
  for (const text of texts) store.remember(text);
  const stored = texts.map((text) => text.toWellFormed());
  expect(store.list().map(({ text }) => text)).toEqual([...stored, ...stored]);
  expect(store.list({ speaker: "a\0b" })).toHaveLength(texts.length);
});

test("a plain call with a mistake is refused by name", () => {
  const store = new LongTermMemory();
  expect(() => store.remember("")).toThrow(/text must not be blank/);
  expect(() => store.remember("tea", { time: "soon" })).toThrow(/time must be/);
  expect(() => store.recall("tea", { method: "magic" as "words" })).toThrow(/method/);
  expect(() => store.recall("tea", { k: 1.5 })).toThrow(/k must be/);
  expect(() => store.recall("x".repeat(2 ** 20 + 1))).toThrow(/1 MB/);
});

test("the texts of a batch are stored whole, however long they are", () => {
  const store = new LongTermMemory();
  const batch = [...texts, `a${"🙂".repeat(20_000)}`];
  store.rememberAll(batch.map((text) => ({ text })));
  expect(store.list().map(({ text }) => text)).toEqual(batch.map((text) => text.toWellFormed()));
});
