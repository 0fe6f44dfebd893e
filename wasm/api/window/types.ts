import type { Message, Role, ToolCall } from "../model/types.js";

export interface Turn extends Message {
  tokens: number;
}

export type Strategy = "drop-oldest";

export interface WindowSettings {
  tokenBudget: number;
  strategy: Strategy;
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

export interface AddOptions {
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
  add(role: Role, content: string, options?: AddOptions): void;
  /** The turns that go into the next prompt, oldest first. */
  window(): Turn[];
  /** The history from place `from` up to, but not including, place `to`. */
  turns(from?: number, to?: number): Turn[];
  /** What becomes of every turn under the present settings. */
  runs(): TurnRun[];
  dispose(): void;
}

export type ShortTermMemoryClass = new (settings?: Partial<WindowSettings>) => ShortTermMemory;
