import type { HitSource, ReadPolicy, RecallMethod } from "../../generated/constants.js";
import type { Filter } from "../long-term/types.js";
import type { ScorePart } from "./search-types.js";

export type * from "./search-types.js";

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
