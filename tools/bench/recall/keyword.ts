import { stemmer } from "@orama/stemmers/english";
import { stopwords } from "@orama/stopwords/english";
import MiniSearch from "minisearch";
import { loadCore, type RememberOptions } from "../../../wasm/api/index.js";
import { header, row, times } from "../figures.js";
import type { Corpus } from "./corpus.js";
import { cpuTime, heapBytes } from "./cost.js";

type Kind = "note" | "episode";

const stopWords = new Set(stopwords);
const batch = 5000;
const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;

function optionsFor(kind: Kind, at: number): RememberOptions | undefined {
  if (kind === "note") return undefined;
  const session = Math.floor(at / 20);
  const time = new Date(Date.UTC(2020, 0, 1, session * 6)).toISOString();
  return { kind, time, sessionId: `s${session}`, speaker: at % 2 ? "Ann" : "Bob" };
}

/** Fills both indexes a batch at a time, in turn, so that both meet the same machine. */
async function measure({ texts, queries }: Corpus, kind: Kind, size: number) {
  const options = texts.slice(0, size).map((_, at) => optionsFor(kind, at));
  const core = await loadCore();
  const store = new core.LongTermMemory();
  const heapBefore = heapBytes();
  const peer = new MiniSearch({
    fields: ["text"],
    processTerm: (term) => (stopWords.has(term.toLowerCase()) ? null : stemmer(term.toLowerCase())),
  });

  const ours = { index: 0, query: 0, bytes: 0 };
  const theirs = { ...ours };
  for (let start = 0; start < size; start += batch) {
    const some = texts.slice(start, start + batch);
    ours.index += await cpuTime(() =>
      some.forEach((text, at) => store.remember(text, options[start + at])),
    );
    theirs.index += await cpuTime(() =>
      some.forEach((text, at) => peer.add({ id: start + at, text })),
    );
  }
  theirs.bytes = heapBytes() - heapBefore;

  const ask = (some: string[]) =>
    some.forEach((query) => store.recall(query, { method: "keyword", k: 10 }));
  for (let round = 0; round < 3; round++) ask(queries); // Lets the engine compile our hot code.
  for (let start = 0; start < queries.length; start += 100) {
    const some = queries.slice(start, start + 100);
    ours.query += (await cpuTime(() => ask(some))) / queries.length;
    theirs.query +=
      (await cpuTime(() => some.forEach((query) => peer.search(query).slice(0, 10)))) /
      queries.length;
    heapBytes(); // The peer's garbage is not collected on our time.
  }
  ours.bytes = core.memoryBytes();
  store.dispose();
  return { ours, theirs };
}

export async function benchKeyword(corpus: Corpus, kind: Kind): Promise<void> {
  const size = corpus.texts.length;
  await measure(corpus, kind, batch); // Warms both up.
  const small = (await measure(corpus, kind, size / 10)).ours;
  const { ours, theirs } = await measure(corpus, kind, size);
  console.log();
  header(
    `${size} ${kind}s, ${corpus.name}`,
    "Ours",
    "MiniSearch",
    "Ratio",
    "Our growth from a tenth",
  );
  const line = (name: string, key: keyof typeof ours, show: (value: number) => string) =>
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
