/** The API's types. What crosses to and from the core is plain data; times are ISO 8601 text. */
import type { MemoryAgentClass } from "./agent/types.js";
import type { Trials } from "./experiments/types.js";
import type { MockModel, ModelRequest } from "./model/types.js";
import type { Statement } from "./language/types.js";
import type { LongTermMemoryClass, Memory } from "./long-term/types.js";
import type { ShortTermMemoryClass } from "./short-term/types.js";

export type * from "./agent/types.js";
export type * from "./files/types.js";
export type * from "./experiments/types.js";
export type * from "./journal/types.js";
export type * from "./memory/types.js";
export type * from "./model/types.js";
export type * from "./recall/types.js";
export type * from "./language/types.js";
export type * from "./long-term/types.js";
export type * from "./short-term/types.js";

/** One running copy of the C++ core. It serves any number of agents and memories. */
export interface Core {
  ShortTermMemory: ShortTermMemoryClass;
  LongTermMemory: LongTermMemoryClass;
  MemoryAgent: MemoryAgentClass;
  estimateTokens: (text: string) => number;
  /** The tokens in all that a request sends, less the definition of any tool. */
  estimateRequest: (request: Pick<ModelRequest, "messages"> & Partial<ModelRequest>) => number;
  /**
   * What a text says about the user, apart from what the reader is unsure of. For a list of the
   * user's messages, it is what still holds after their corrections.
   */
  statementsIn: (text: string | string[]) => Statement[];
  /** Whether a text, plain or JSON, holds the words or the value of one of the memories. */
  mentions: (text: string, memories: Pick<Memory, "text" | "value" | "speaker">[]) => boolean;
  mockModel: MockModel;
  /** Puts one conversation through different ways of remembering it. */
  trials: Trials;
  /** The size of the WebAssembly memory, which never shrinks. */
  memoryBytes: () => number;
}
