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
  notes(): Note[];
  /** The offset just before the exchange that wrote this turn of the present conversation. */
  offsetBefore(turn: number): number | undefined;
}
