import { create, insert, search } from "@orama/orama";
import { loadCore } from "../../../wasm/api/index.js";
import { header, median, row, times } from "../figures.js";
import { seeded } from "./corpus.js";
import { cpuTime } from "./cost.js";

const width = 384;
const k = 10;

function dot(one: Float32Array, other: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < width; at++) sum += one[at]! * other[at]!;
  return sum;
}

/** Unit vectors around 200 topics, so that a query has many near neighbours to tell apart. */
function clusteredVectors(count: number): Float32Array[] {
  const random = seeded(2);
  const topics = Array.from({ length: 200 }, () =>
    new Float32Array(width).map(() => random() - 0.5),
  );
  return Array.from({ length: count }, (_, place) => {
    const vector = topics[place % topics.length]!.slice();
    for (let at = 0; at < width; at++) vector[at]! += random() - 0.5;
    const length = Math.sqrt(dot(vector, vector));
    for (let at = 0; at < width; at++) vector[at]! /= length;
    return vector;
  });
}

function exactBest(query: Float32Array, vectors: Float32Array[]): Set<string> {
  const cosines = Float64Array.from(vectors, (vector) => dot(vector, query));
  const least = cosines.toSorted().at(-k)!;
  return new Set([...cosines.keys()].filter((place) => cosines[place]! >= least).map(String));
}

/** Bytes a second at which the C library reads through a buffer larger than any cache. */
async function memoryBandwidth(): Promise<number> {
  const buffer = Buffer.alloc(512e6, 1);
  const rounds: number[] = [];
  for (let round = 0; round < 5; round++) rounds.push(await cpuTime(() => buffer.indexOf(2)));
  return (1000 * buffer.length) / median(rounds);
}

/** A memory's text is the place of its vector, so no model's time is counted. */
async function storeOf(vectors: Float32Array[], size: number) {
  const core = await loadCore();
  const embed = (texts: string[]) => Promise.resolve(texts.map((text) => vectors[Number(text)]!));
  const store = new core.LongTermMemory({ embedder: { name: "look-up", embed } });
  store.rememberAll(Array.from({ length: size }, (_, at) => ({ text: String(at) })));
  const ask = (query: number) => store.search(String(query), { method: "meaning", k });
  await ask(0);
  return { ask, bytes: core.memoryBytes() };
}

export async function benchVectors(size: number): Promise<void> {
  const queries = Array.from({ length: 40 }, (_, at) => size + at);
  const vectors = clusteredVectors(size + queries.length);
  const [small, ours] = [await storeOf(vectors, size / 10), await storeOf(vectors, size)];
  const peer = create({ schema: { embedding: "vector[384]" } as const });
  for (const vector of vectors.slice(0, size))
    await insert(peer, { embedding: Array.from(vector) });
  // Only a query's own topic passes this threshold, which spares Orama most of its sorting.
  const askPeer = async (query: number) =>
    search(peer, {
      mode: "vector",
      vector: { value: vectors[query]!, property: "embedding" },
      similarity: 0.3,
      limit: k,
    });

  const timeOf = async (ask: (query: number) => Promise<unknown>, some: number[]) =>
    (await cpuTime(async () => {
      for (const query of some) await ask(query);
    })) / some.length;
  const rounds: Record<"small" | "ours" | "peer", number[]> = { small: [], ours: [], peer: [] };
  for (let round = 0; round < 5; round++) {
    rounds.small.push(await timeOf(small.ask, queries));
    rounds.ours.push(await timeOf(ours.ask, queries));
    rounds.peer.push(await timeOf(askPeer, queries.slice(2 * round, 2 * round + 2)));
  }
  const [smallTime, time, peerTime] = Object.values(rounds).map(median) as [number, number, number];

  let shared = 0;
  for (const query of queries) {
    const exact = exactBest(vectors[query]!, vectors.slice(0, size));
    shared += (await ours.ask(query)).filter(({ text }) => exact.has(text)).length;
  }

  console.log();
  header(`${size} vectors, top ${k}`, "Ours", "Orama", "Ratio", "Our growth from a tenth");
  row(
    "One query",
    `${time.toFixed(2)} ms`,
    `${peerTime.toFixed(0)} ms`,
    times(peerTime / time),
    times(time / smallTime),
  );
  row("Memory", `${(ours.bytes / 1e6).toFixed(1)} MB`, "", "", times(ours.bytes / small.bytes));
  const rate = (bytesPerSecond: number) => `${(bytesPerSecond / 1e9).toFixed(1)} GB/s`;
  console.log(
    `\nShared with an exact float search: ${((100 * shared) / k / queries.length).toFixed(1)}%`,
  );
  console.log(
    `Scanned ${rate((1000 * size * width) / time)}; one core reads memory at ${rate(await memoryBandwidth())}`,
  );
}
