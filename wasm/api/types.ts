/** The plain data that crosses between JavaScript and the core. Times are ISO 8601 text. */

export type Role = "system" | "user" | "assistant" | "tool";

export interface ToolCall {
  id: string;
  name: string;
  /** JSON text, exactly as the model wrote it. */
  arguments: string;
}

export interface Message {
  role: Role;
  content: string;
  toolCalls?: ToolCall[];
  toolCallId?: string;
}

export interface Turn extends Message {
  tokens: number;
}

export type Strategy = "drop-oldest";

export interface WindowSettings {
  tokenBudget: number;
  strategy: Strategy;
}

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

export type RecallMethod = "words";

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
  method: RecallMethod;
  /** The words of the query that count, once stop words are gone. */
  words: string[];
  /** How many memories were in scope. */
  searched: number;
  hits: (Hit & { sharedWords: string[] })[];
}

export interface Settings extends WindowSettings {
  instructions: string;
  write: "manual";
  read: "proactive";
  method: RecallMethod;
  k: number;
  userId?: string;
}

/** What the core asks of a model. */
export interface ModelRequest {
  purpose: "reply";
  system: string;
  messages: Message[];
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

export interface ModelReply {
  text: string;
  usage?: Usage;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** Gets each new piece of the reply as it arrives. */
  onText?: (piece: string) => void;
}

export interface Model {
  readonly name: string;
  complete(request: ModelRequest, options?: CallOptions): Promise<ModelReply>;
}

/** Neighbouring turns that met the same fate, so that a trace stays small in a long chat. */
export interface TurnRun {
  from: number;
  /** One past the last turn of the run. */
  to: number;
  tokens: number;
  fate: "kept" | "dropped";
  reason: "fits" | "system" | "too-big" | "older" | "unpaired";
}

export interface PromptPart {
  kind: "instructions" | "memory" | "turn" | "message";
  role: Role;
  /** Exactly as sent. The parts that make up the system prompt are joined by newlines. */
  text: string;
  tokens: number;
  /** The turn's place in the history, for a `turn`. */
  turn?: number;
  memoryId?: string;
}

/** A stretch of the prompt that the mock answered from. */
export interface UsedSpan {
  /** An index into `Trace.parts`. */
  part: number;
  /** Offsets into that part's text, ready for `String.prototype.slice`. */
  start: number;
  end: number;
  /** What the stretch told the mock, such as "name" and "Sam". Absent for a quoted line. */
  attribute?: string;
  value?: string;
}

/** Everything the core decided in one exchange. */
export interface Trace {
  message: string;
  reply: string;
  /** The name of the model that replied: "mock" for the built-in one. */
  model: string;
  tokenBudget: number;
  loaded: { turns: number; tokens: number; memories: number };
  /** Every turn of the history, oldest first. */
  history: TurnRun[];
  recall: Recall;
  parts: PromptPart[];
  tokens: {
    instructions: number;
    memories: number;
    history: number;
    message: number;
    total: number;
  };
  request: ModelRequest;
  used: UsedSpan[];
  usage?: Usage;
  /** The places of the turns, and the ids of the memories, that the exchange added. */
  written: { turns: number[]; memories: string[] };
}

/** Something that a text says about the user. */
export interface Statement {
  /** "name", "likes", "dislikes", "home", "work", "diet", "allergy", or the X of "my X is Y". */
  attribute: string;
  value: string;
  negated: boolean;
}

/** A mark that the host left in a journal. It changes no memory. */
export interface Note {
  name: string;
  value: string;
}
