import type { Filter, MemoryKind, StoreRules, Weights } from "../../../wasm/api/types.js";

/** A memory that a lesson stores. It is the agent's user's, unless it names another. */
export interface LessonMemory {
  text: string;
  kind?: MemoryKind;
  userId?: string;
  source?: string;
  trusted?: boolean;
  task?: string;
  outcome?: string;
  importance?: number;
  daysAgo?: number;
}

export type LongTermAction =
  | { store: LessonMemory }
  /** Forgets every memory that holds this text. */
  | { forget: string }
  | { rules: StoreRules }
  | { weights: Partial<Weights> };

export interface LongTermCondition {
  /** How many memories pass the filter and hold the text: at least 1, unless a number is given. */
  memories?: Pick<Filter, "kind" | "userId" | "source" | "trusted" | "status" | "task"> & {
    containing?: string;
    atLeast?: number;
    atMost?: number;
  };
  /** Text that the memories in the newest prompt hold or lack, and for whom and how they were read. */
  recalled?: {
    holds?: string[];
    lacks?: string[];
    userId?: string;
    read?: string;
    /** Text in the message that they were read for. */
    asking?: string;
  };
  /** The least number of days that the simulated clock has been moved on. */
  daysAhead?: number;
  /** The newest exchange held something back for consent. */
  held?: true;
}
