import type { Fate, FateReason, Strategy, SummaryOutcome } from "../../generated/constants.js";
import type { Message, Role, ToolCall } from "../model/types.js";

export interface Turn extends Message {
  tokens: number;
  /** Marks a turn of a window that stands in for older ones. */
  summary?: true;
}

export type { Strategy };

/** How a model's whole context window is shared out. The history gets what is left. */
export interface ContextPlan {
  /** 0 means no plan. */
  contextWindow?: number;
  /** The most that the instructions, and the recalled memories, may take: 2,000 each. */
  system?: number;
  memories?: number;
  /** Set aside: 1,000 and 4,000, or less in proportion for a window under 32,000. */
  tools?: number;
  reply?: number;
}

/** What each part of one prompt was given. The shares add up to the context window. */
export interface PlanReport extends Required<ContextPlan> {
  message: number;
  history: number;
  /** The ids of recalled memories that ranked too low for the room. */
  dropped: string[];
}

/** How the summary in a prompt was made. */
export interface SummaryReport {
  /** The turns before this place are summarised. */
  covers: number;
  /** The most tokens that the summary could have taken. */
  room: number;
  /** The turns of which it quotes a sentence. */
  quoted: number[];
  /** Absent if the offline summariser wrote all of it. */
  model?: string;
  /** Present if a model was asked in this exchange. After "no-shorter" there is no summary. */
  outcome?: SummaryOutcome;
}

export interface WindowSettings {
  tokenBudget: number;
  strategy: Strategy;
  /** For `sliding`: 20 unless given. */
  maxMessages?: number;
  plan?: ContextPlan;
}

/** Neighbouring turns that met the same fate, so that a trace stays small in a long chat. */
export interface TurnRun {
  from: number;
  /** One past the last turn of the run. */
  to: number;
  tokens: number;
  fate: Fate;
  reason: FateReason;
}

export interface TurnOptions {
  toolCalls?: ToolCall[];
  toolCallId?: string;
  time?: string;
}

/** One conversation, and the part of it that fits the token budget. */
export interface ShortTermMemory {
  /** How many turns the history holds, dropped ones included. */
  readonly length: number;
  readonly settings: WindowSettings;
  configure(changes: Partial<WindowSettings>): void;
  add(role: Role, content: string, options?: TurnOptions): void;
  /** The turns that go into the next prompt, oldest first. */
  window(): Turn[];
  /** The history from place `from` up to, but not including, place `to`. */
  turns(from?: number, to?: number): Turn[];
  /** What becomes of every turn under the present settings. */
  runs(): TurnRun[];
  /**
   * Some strategies read every turn on first use. This reads up to `turns` more of them, for the
   * present strategy unless another is given, and returns how many are left.
   */
  readAhead(turns: number, strategy?: Strategy): number;
  dispose(): void;
}

export type ShortTermMemoryClass = new (settings?: Partial<WindowSettings>) => ShortTermMemory;
