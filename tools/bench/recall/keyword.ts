import { stemmer } from "@orama/stemmers/english";
import { stopwords } from "@orama/stopwords/english";
import MiniSearch from "minisearch";
import { loadCore, type RememberOptions } from "../../../wasm/api/index.js";
import { header, median, row, times } from "../figures.js";
import type { Corpus } from "./corpus.js";
import { cpuTime, heapBytes } from "./cost.js";

type Kind = "note" | "episode";

const stopWords = new Set(stopwords);

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;

function optionsFor(kind: Kind, at: number): RememberOptions | undefined {
  if (kind === "note") return undefined;
  const session = Math.floor(at / 20);
  const time = new Date(Date.UTC(2020, 0, 1, session * 6)).toISOString();
  return { kind, time, sessionId: `s${session}`, speaker: at % 2 ? "Ann" : "Bob" };
}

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

async function ourCosts(texts: string[], queries: string[], kind: Kind): Promise<Costs> {
  const memories = texts.map((text, at) => ({ text, ...optionsFor(kind, at) }));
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

/** One index lives at a time, so that neither pays for the collector's walks over the other. */
export async function benchKeyword(corpus: Corpus, kind: Kind): Promise<void> {
  const { texts, queries } = corpus;
  const size = texts.length;
  const rounds: Record<"small" | "ours" | "theirs", Costs[]> = { small: [], ours: [], theirs: [] };
  for (let round = 0; round < 3; round++) {
    rounds.ours.push(await ourCosts(texts, queries, kind));
    rounds.small.push(await ourCosts(texts.slice(0, size / 10), queries, kind));
    rounds.theirs.push(await peerCosts(texts, queries));
  }
  const [small, ours, theirs] = Object.values(rounds).map(medians) as [Costs, Costs, Costs];
  console.log();
  header(
    `${size} ${kind}s, ${corpus.name}`,
    "Ours",
    "MiniSearch",
    "Ratio",
    "Our growth from a tenth",
  );
  const line = (name: string, key: keyof Costs, show: (value: number) => string) =>
    row(
      name,
      show(ours[key]),
      show(theirs[key]),
      times(theirs[key] / ours[key]),
      times(ours[key] / small[key]),
    );
  line("Indexing", "index", (ms) => `${ms.toFixed(0)} ms`);
  line("One query", "query", (ms) => `${ms.toFixed(2)} ms`);
  line("Memory", "bytes", megabytes);
}
