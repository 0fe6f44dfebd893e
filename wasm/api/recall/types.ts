import type { Filter } from "../memory/types.js";
import type { HitSource, ReadPolicy, RecallMethod, ScoreKind } from "../../generated/constants.js";

export type { ReadPolicy, RecallMethod };

/** What each part of a score counts for. By default relevance is 1 and the others are 0. */
export interface Weights {
  relevance: number;
  recency: number;
  importance: number;
}

export interface RecallOptions extends Filter {
  k?: number;
  method?: RecallMethod;
  /** The least relevance that a hit must have. */
  threshold?: number;
  weights?: Partial<Weights>;
  /** The moment from which age and expiry are counted, if not now. */
  time?: string;
}

export interface Hit {
  id: string;
  text: string;
  score: number;
  trusted?: false;
}

/** A hit with the three parts of its score, each from 0 to 1 and before its weight. */
export interface ExplainedHit extends Hit, Weights {
  /** What the relevance of a hit found by search is made of. */
  parts: ScorePart[];
  sharedWords: string[];
  foundBy: HitSource;
}

/** A recall together with its working. */
export interface Recall {
  query: string;
  /** The method that was used: `words` stands in for one whose vectors are missing. */
  method: RecallMethod;
  /** The words of the query that count, once stop words are gone. */
  words: string[];
  /** How many memories were in scope. */
  searched: number;
  weights: Weights;
  hits: ExplainedHit[];
  /** Of an agent's read. */
  read?: ReadPolicy;
  threshold?: number;
  /** The words that set off a lazy read. Without them, no search was made. */
  cue?: string;
}

export interface RecallSettings {
  read: ReadPolicy;
  method: RecallMethod;
  k: number;
  /** "auto" goes back to the default that suits the method. */
  threshold?: number | "auto";
  weights?: Partial<Weights>;
  /** Under "session-start", the store's next id when the conversation began. The agent sets it. */
  loadedBefore?: string;
}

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
