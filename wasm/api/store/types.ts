import type { Hit, Recall, RecallOptions, Searchable, SearchModels } from "../recall/types.js";

export interface Scope {
  userId?: string;
  agentId?: string;
  sessionId?: string;
}

export type MemoryKind = "note" | "fact" | "episode" | "procedure";

export interface RememberOptions extends Scope {
  kind?: MemoryKind;
  time?: string;
  speaker?: string;
  importance?: number;
  tags?: string[];
  source?: string;
}

export interface Memory extends RememberOptions {
  id: string;
  text: string;
  kind: MemoryKind;
  time: string;
}

export interface StoreSettings {
  write: "manual";
  userId?: string;
}

/** Facts that outlive a conversation. */
export interface LongTermMemory extends Searchable {
  /** How many memories it holds, in all scopes. */
  readonly size: number;
  /** Returns the memory's id: the existing one, if the scope already holds the same text. */
  remember(text: string, options?: RememberOptions): string;
  /** The best matches, best first. Without a `userId` it searches only what belongs to no user. */
  recall(query: string, options?: RecallOptions): Hit[];
  /** The same as `recall`, with its working. */
  explain(query: string, options?: RecallOptions): Recall;
  /** The memories that have the given ids, or all of them, in the order they were stored. */
  list(scope?: Scope): Memory[];
  edit(id: string, text: string): void;
  /** Returns whether there was such a memory. */
  forget(id: string): boolean;
  saveState(): string;
  dispose(): void;
}

export interface LongTermMemoryClass {
  new (options?: SearchModels): LongTermMemory;
  loadState(text: string): LongTermMemory;
}
