import { stemmer } from "@orama/stemmers/english";
import { stopwords } from "@orama/stopwords/english";
import MiniSearch from "minisearch";
import { loadCore, type RememberOptions } from "../../../wasm/api/index.js";
import { header, median, row, times } from "../figures.js";
import type { Corpus } from "./corpus.js";
import { cpuTime, heapBytes } from "./cost.js";

/** The options with which the text at each place is stored. */
export const shapes = {
  notes: () => ({}),
  episodes: () => ({ kind: "episode" }),
  sessions(at) {
    const session = Math.floor(at / 20);
    const time = new Date(Date.UTC(2020, 0, 1, session * 6)).toISOString();
    return { kind: "episode", time, sessionId: `s${session}`, speaker: at % 2 ? "Ann" : "Bob" };
  },
} satisfies Record<string, (at: number) => RememberOptions>;

export type Shape = keyof typeof shapes;

const stopWords = new Set(stopwords);

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(0)} MB`;

interface Costs {
  index: number;
  query: number;
  bytes: number;
}

async function queryTime(queries: string[], ask: (query: string) => unknown): Promise<number> {
  queries.slice(0, 50).forEach(ask); // Lets the engine compile the hot code.
  heapBytes();
  return (await cpuTime(() => queries.forEach(ask))) / queries.length;
}

async function ourCosts(texts: string[], queries: string[], shape: Shape): Promise<Costs> {
  const memories = texts.map((text, at) => ({ text, ...shapes[shape](at) }));
  const core = await loadCore();
  const store = new core.LongTermMemory();
  heapBytes();
  const index = await cpuTime(() => store.rememberAll(memories));
  const query = await queryTime(queries, (text) =>
    store.recall(text, { method: "keyword", k: 10 }),
  );
  store.dispose();
  return { index, query, bytes: core.memoryBytes() };
}

async function peerCosts(texts: string[], queries: string[]): Promise<Costs> {
  const heapBefore = heapBytes();
  const peer = new MiniSearch({
    fields: ["text"],
    processTerm: (term) => (stopWords.has(term.toLowerCase()) ? null : stemmer(term.toLowerCase())),
  });
  const index = await cpuTime(() => texts.forEach((text, id) => peer.add({ id, text })));
  const bytes = heapBytes() - heapBefore;
  const query = await queryTime(queries, (text) => peer.search(text).slice(0, 10));
  return { index, query, bytes };
}

function medians(rounds: Costs[]): Costs {
  const of = (key: keyof Costs) => median(rounds.map((costs) => costs[key]));
  return { index: of("index"), query: of("query"), bytes: of("bytes") };
}

const measures: [string, keyof Costs, (value: number) => string][] = [
  ["Indexing", "index", (ms) => `${(ms / 1000).toFixed(2)} s`],
  ["One query", "query", (ms) => `${ms.toFixed(2)} ms`],
  ["Memory", "bytes", megabytes],
];

/** One index lives at a time, so that none pays for the collector's walks over another. */
export async function benchKeyword(corpus: Corpus, chosen: Shape[]): Promise<void> {
  const { texts, queries } = corpus;
  const tenth = texts.slice(0, texts.length / 10);
  const ourRounds = chosen.map((shape) => ({ shape, full: [] as Costs[], small: [] as Costs[] }));
  const peerRounds: Costs[] = [];
  for (let round = 0; round < 3; round++) {
    for (const { shape, full, small } of ourRounds) {
      full.push(await ourCosts(texts, queries, shape));
      small.push(await ourCosts(tenth, queries, shape));
    }
    peerRounds.push(await peerCosts(texts, queries));
  }

  console.log(`${texts.length} texts, ${corpus.name}\n`);
  header("Shape", "Measure", "Ours", "MiniSearch", "Ratio", "Growth");
  const theirs = medians(peerRounds);
  for (const { shape, full, small } of ourRounds) {
    const ours = medians(full);
    for (const [name, key, show] of measures) {
      const [ratio, growth] = [theirs[key] / ours[key], ours[key] / medians(small)[key]];
      row(`\`${shape}\``, name, show(ours[key]), show(theirs[key]), times(ratio), times(growth));
    }
  }
}
