import { create, insert, search } from "@orama/orama";
import { loadCore } from "../../../wasm/api/index.js";
import { header, median, row, times } from "../figures.js";
import { seeded } from "./corpus.js";
import { cpuTime } from "./cost.js";

const width = 384;
const k = 10;

/** Unit vectors around 200 topics, so that a query has many near neighbours to tell apart. */
function clusteredVectors(count: number): Float32Array[] {
  const random = seeded(2);
  const noise = () => new Float32Array(width).map(() => random() + random() + random() - 1.5);
  const topics = Array.from({ length: 200 }, noise);
  return Array.from({ length: count }, (_, at) => {
    const vector = noise().map((value, place) => value + topics[at % topics.length]![place]!);
    const length = Math.hypot(...vector);
    return vector.map((value) => value / length);
  });
}

function exactBest(query: Float32Array, vectors: Float32Array[]): Set<string> {
  const cosines = vectors.map((vector) => {
    let sum = 0;
    for (let at = 0; at < width; at++) sum += vector[at]! * query[at]!;
    return sum;
  });
  const order = [...cosines.keys()].sort((one, other) => cosines[other]! - cosines[one]!);
  return new Set(order.slice(0, k).map(String));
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
  for (let at = 0; at < size; at++) store.remember(String(at));
  const ask = (query: number) => store.search(String(query), { method: "meaning", k });
  await ask(0);
  return { ask, bytes: core.memoryBytes() };
}

export async function benchVectors(size: number): Promise<void> {
  const queries = Array.from({ length: 40 }, (_, at) => size + at);
  const vectors = clusteredVectors(size + queries.length);
  const [small, ours] = [await storeOf(vectors, size / 10), await storeOf(vectors, size)];
  const peer = create({ schema: { embedding: "vector[384]" } as const });
  for (const vector of vectors.slice(0, size)) await insert(peer, { embedding: [...vector] });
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
  for (let round = 0; round < 7; round++) {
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
