import type { Message, Role } from "../model/types.js";

/** The turn that a memory was taken from. */
export interface SourceTurn {
  /** The number of its conversation in the journal, counted from 1. */
  conversation: number;
  /** Whether that is the present conversation. */
  isPresent: boolean;
  /** The turn's place in that conversation. */
  place: number;
  role: Role;
  content: string;
}

/** A mark that the host left in a journal. It changes no memory. */
export interface Note {
  name: string;
  value: string;
}

/** Every change to an agent, as JSON Lines. Its text only grows, until `revision` changes. */
export interface Journal {
  /** The number of events. */
  readonly length: number;
  /** Rises when forgetting or editing rewrites earlier lines. */
  readonly revision: number;
  /** The header and all events, or, given an offset (even 0), just the events from there on. */
  text(offset?: number): string;
  /** Replays more events, as `text(offset)` gives them. If a line is refused, those before it stay. */
  append(lines: string): void;
  notes(): Note[];
  /** The offset just before the exchange that wrote this turn of the present conversation. */
  offsetBefore(turn: number): number | undefined;
  /** The turns of every conversation, oldest first. The last is the present one. */
  conversations(): Message[][];
  /** The turn that the memory with this id was taken from, if the journal holds it. */
  sourceOf(id: string): SourceTurn | undefined;
}
