import type { MemoryKind, MemoryStatus } from "../../generated/constants.js";

export interface Scope {
  userId?: string;
  agentId?: string;
  sessionId?: string;
}

export interface RememberOptions extends Scope {
  kind?: MemoryKind;
  time?: string;
  speaker?: string;
  importance?: number;
  tags?: string[];
  source?: string;
  /** True unless the source is one that strangers can write, such as "web page" or "tool". */
  trusted?: boolean;
  expires?: string;
  /** Of a fact. They are read from its text if they are left out. The user is "user". */
  subject?: string;
  attribute?: string;
  value?: string;
  negated?: boolean;
  /** Of an episode: how it ended. */
  outcome?: string;
  /** Of a procedure: the type of task that it is for. */
  task?: string;
  /** The place, in its conversation, of the turn that it was taken from. */
  turn?: number;
}

/** The memories that meet every condition that is given. */
export interface Filter
  extends
    Scope,
    Pick<
      RememberOptions,
      "kind" | "source" | "speaker" | "subject" | "attribute" | "task" | "trusted" | "tags"
    > {
  minImportance?: number;
  /** A range of times, with both its ends. */
  from?: string;
  to?: string;
  /** "live" unless it is given; for `forget`, "all". */
  status?: MemoryStatus;
  /** Sees the store as it stood at this time. */
  asOf?: string;
}
