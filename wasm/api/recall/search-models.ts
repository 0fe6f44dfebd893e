/** Calls an embedder or a reranker, and checks what it gives back. */
import type { Embedder, Reranker, SearchModels } from "./types.js";
import { invalid } from "../boundary.js";
import { MemoryLabError, sentenceOf } from "../error.js";
import { throwIfAborted, unlessAborted } from "../model/abort.js";

type Role = "embedder" | "reranker";

function check(model: unknown, role: Role, method: string): void {
  if (model === undefined) return;
  const given = Object(model) as Record<string, unknown>;
  if (typeof given.name === "string" && given.name && typeof given[method] === "function") return;
  throw invalid(role, `must be an object with a name and the function ${method}`);
}

export function checkSearchModels({ embedder, reranker }: SearchModels): SearchModels {
  check(embedder, "embedder", "embed");
  check(reranker, "reranker", "score");
  return { embedder, reranker };
}

export function missing(role: Role, purpose: string): MemoryLabError {
  return invalid(role, `is needed ${purpose}: make the store with new LongTermMemory({ ${role} })`);
}

async function answerOf<T>(
  role: Role,
  count: number,
  ask: () => Promise<T[]>,
  signal?: AbortSignal,
) {
  throwIfAborted(signal);
  const asked = (async () => ask())().catch((cause: unknown) => {
    if (cause instanceof MemoryLabError) throw cause;
    const reason = sentenceOf(cause);
    throw new MemoryLabError("model-failed", `The ${role} failed: ${reason}`, role, { cause });
  });
  const answer = await unlessAborted(asked, signal);
  if (Array.isArray(answer) && answer.length === count) return answer;
  throw invalid(role, "must give an array with one result for each text");
}

export async function vectorsFrom(embedder: Embedder, texts: string[], signal?: AbortSignal) {
  const ask = () => embedder.embed([...texts], { signal });
  const vectors = await answerOf("embedder", texts.length, ask, signal);
  return vectors.map((vector) => new Float32Array(Object(vector) as ArrayLike<number>));
}

export async function scoresFrom(
  reranker: Reranker,
  query: string,
  passages: string[],
  signal?: AbortSignal,
) {
  const ask = () => reranker.score(query, passages, { signal });
  const scores = await answerOf("reranker", passages.length, ask, signal);
  if (!scores.every(Number.isFinite)) throw invalid("reranker", "must give finite numbers");
  return new Float32Array(scores);
}
