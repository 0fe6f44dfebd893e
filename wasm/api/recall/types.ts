import type { Scope } from "../store/types.js";
import type { ScorePart } from "./search-types.js";

export type * from "./search-types.js";

export type RecallMethod = "words" | "keyword" | "meaning" | "hybrid";

export interface RecallOptions extends Scope {
  k?: number;
  method?: RecallMethod;
}

export interface Hit {
  id: string;
  text: string;
  score: number;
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
  hits: (Hit & { parts: ScorePart[]; sharedWords: string[] })[];
}

export interface RecallSettings {
  read: "proactive";
  method: RecallMethod;
  k: number;
}
