import type { ScoreKind } from "../../generated/constants.js";
import type { Hit, RecallOptions } from "./types.js";

/** Turns texts into vectors of one width, so that like meanings lie close together. */
export interface Embedder {
  /** Names the model. A store drops its vectors when it meets another name. */
  readonly name: string;
  embed(texts: string[], options: { signal?: AbortSignal }): Promise<ArrayLike<number>[]>;
}

/** Reads a query together with each passage. A higher score is a better answer. */
export interface Reranker {
  readonly name: string;
  score(query: string, passages: string[], options: { signal?: AbortSignal }): Promise<number[]>;
}

export interface SearchModels {
  /** What `meaning` and `hybrid` need. */
  embedder?: Embedder;
  /** What the `rerank` option needs. */
  reranker?: Reranker;
}

export interface EmbeddingProgress {
  done: number;
  total: number;
  /** The model whose vectors were dropped for this one's. */
  replaces?: string;
}

export interface SearchOptions extends RecallOptions {
  /** Lets the store's reranker reorder the best 30, or the best `k` if that is more. */
  rerank?: boolean;
  signal?: AbortSignal;
  /** Called as memories get their vectors. */
  onProgress?: (progress: EmbeddingProgress) => void;
}

export interface Searchable extends SearchModels {
  /** `recall` by any method. It first embeds what is not yet embedded. */
  search(query: string, options?: SearchOptions): Promise<Hit[]>;
}

/** What earned a hit some of its relevance. */
export interface ScorePart {
  kind: ScoreKind;
  value: number;
}
