import type { Core, LongTermMemory, NewMemory, StoreRules } from "../../../wasm/api/index.js";
import { recallMethods } from "../../../wasm/generated/constants.js";
import { type GrowthRow, range, repeated } from "./measure.js";
import { day, home, name, note, scattered, storeWith, turn, word } from "./samples.js";

function remembering(
  what: string,
  size: number,
  memory: (at: number, n: number) => NewMemory,
  rules?: StoreRules,
): GrowthRow {
  return {
    name: `\`remember\` ${what}`,
    size,
    prepare(core, n) {
      const store = new core.LongTermMemory(rules);
      const memories = range(n, (at) => memory(at, n));
      return () => memories.map(({ text, ...options }) => store.remember(text, options));
    },
  };
}

function onNotes(
  what: string,
  count: number,
  work: (store: LongTermMemory, core: Core) => unknown,
): GrowthRow {
  return {
    name: `${what}, n notes`,
    size: 500,
    prepare(core, n) {
      const { store } = storeWith(core, range(n, note));
      return repeated(count, () => work(store, core));
    },
  };
}

const episode = (text: string, at: number): NewMemory => ({ text, kind: "episode", time: day(at) });

const embedder = {
  name: "letters",
  embed: (texts: string[]) =>
    Promise.resolve(texts.map((text) => range(16, (at) => text.charCodeAt(at % text.length)))),
};
const reranker = {
  name: "length",
  score: (_query: string, texts: string[]) => Promise.resolve(texts.map(({ length }) => length)),
};

export const storeRows: GrowthRow[] = [
  remembering("n notes", 300, note),
  remembering("n notes under a cap", 300, note, { caps: { note: 50 } }),
  remembering("n expired copies of a note", 300, (at) => ({ ...note(0), time: day(at) }), {
    expireAfterDays: { note: 1 },
  }),
  remembering("n values, oldest first", 50, home),
  remembering("n values, newest first", 50, (at, n) => home(n - at)),
  remembering("n values, in random order", 50, (at, n) => home(scattered(at, n))),
  remembering("n values that all hold", 50, (at) => ({
    text: `I like ${word(at)}.`,
    kind: "fact",
  })),
  remembering("n values, half of them unsure", 50, (at) =>
    at % 2 ? home(at) : { ...home(at), text: `As a child I moved to ${name(at)}.` },
  ),
  remembering("a value for n speakers", 50, (at) => ({ ...home(at), speaker: name(at) })),
  remembering("n procedures for a task", 100, (at, n) => ({
    text: `First open ${word(at)}.`,
    kind: "procedure",
    task: "deploy",
    time: day(n - at),
  })),
  remembering(
    "n episodes of many habits",
    150,
    (at) => episode(`Went swimming at ${name(Math.floor(at / 3))}.`, at),
    { consolidateAfter: 3 },
  ),
  remembering("n expired episodes of a habit", 150, (at) => episode("Went swimming early.", at), {
    consolidateAfter: 3,
    expireAfterDays: { episode: 30 },
  }),
  remembering("n episodes whose facts expire", 100, (at) => episode("Went swimming early.", at), {
    consolidateAfter: 3,
    expireAfterDays: { fact: 30 },
  }),
  {
    name: "`rememberAll` n notes",
    size: 500,
    prepare: (core, n) => () => storeWith(core, range(n, note)),
  },
  ...(["selective", "all"] as const).map((write): GrowthRow => ({
    name: `\`add\` n messages, \`${write}\``,
    size: 40,
    prepare: (core, n) => () => new core.LongTermMemory().add(range(n, turn), { write }),
  })),
  {
    name: "`edit` and `triples`, each of n superseded facts",
    size: 50,
    prepare(core, n) {
      const { store, ids } = storeWith(core, range(n, home));
      return () =>
        ids.map((id, at) => {
          store.edit(id, home(n + at).text);
          return store.triples(id);
        });
    },
  },
  onNotes("`configure` a cap and expiry", 1, (store) =>
    store.configure({ caps: { note: 10 }, expireAfterDays: { note: 1 } }),
  ),
  onNotes("`list`, `size` and `log`", 2, (store) => [store.list(), store.size, store.log()]),
  onNotes("`saveState` and `loadState`", 1, (store, core) =>
    core.LongTermMemory.loadState(store.saveState()),
  ),
  onNotes("`recall` and `explain` a word of all", 20, (store) => [
    store.recall("report"),
    store.explain("report", { method: "keyword", weights: { recency: 1 } }),
  ]),
  ...recallMethods.map((method) =>
    onNotes(`\`search\` by \`${method}\``, 10, (store) =>
      Object.assign(store, { embedder, reranker }).search("the desk", { method, rerank: true }),
    ),
  ),
];
