/** The parts of a journal's first line that grow. docs/formats.md describes them. */
interface Header {
  start: {
    shortTerm: { turns: unknown[]; summary?: unknown };
    longTerm: { memories: unknown[] };
  };
}

const turnsPerEvent = 50;

/**
 * Takes a journal that has no events, and gives one that reaches the same state by events. The core
 * reads a starting state in one call, however long that takes, but events a few at a time.
 */
export function unrolled(journal: string): string {
  const header = JSON.parse(journal) as Header;
  const {
    shortTerm: { turns, summary },
    longTerm: { memories },
  } = header.start;
  header.start.shortTerm = { turns: [] };
  header.start.longTerm.memories = [];

  const events: object[] = memories.map((memory) => ({ type: "remember", memory }));
  for (let at = 0; at < turns.length; at += turnsPerEvent) {
    events.push({ type: "turns", turns: turns.slice(at, at + turnsPerEvent) });
  }
  if (summary) events.push({ type: "summary", outcome: "written", summary });
  const time = new Date().toISOString();
  const lines = [header, ...events.map((event) => ({ time, ...event }))];
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}
