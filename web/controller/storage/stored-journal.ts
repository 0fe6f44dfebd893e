import type { JournalText } from "../../../lib/lesson/record.js";
import { checksum } from "../../../lib/transfer/checksum.js";
import { uniqueName, type KeySpace } from "./key-space.js";

/** The parts from `part:NAME.from` up to, but not including, `part:NAME.to`. */
type Run = [name: string, from: number, to: number];

/** Where a journal's text lies: in parts that never change once written, then in a short tail. */
export interface JournalLayout {
  runs: Run[];
  tail: string;
  sum: number;
}

/** A tail this long becomes a part, which bounds what one save has to write. */
const PART_LENGTH = 2048;
const NOTHING: JournalLayout = { runs: [], tail: "", sum: checksum("") };

const partName = (name: string, index: number) => `part:${name}.${String(index)}`;

function* partsIn(runs: Run[]): Generator<[string, number]> {
  for (const [name, from, to] of runs)
    for (let index = from; index < to; index++) yield [name, index];
}

export function partNames(layout: JournalLayout): string[] {
  return Array.from(partsIn(layout.runs), (part) => partName(...part));
}

export function readJournal(keys: KeySpace, layout: JournalLayout): string {
  const parts = partNames(layout).map((name) => keys.get(name) ?? "");
  return parts.join("") + layout.tail;
}

function extend(runs: Run[], name: string, index: number): void {
  const last = runs.at(-1);
  if (last?.[0] === name && last[2] === index) runs[runs.length - 1] = [name, last[1], index + 1];
  else runs.push([name, index, index + 1]);
}

/** One past the end of the line that holds `at`; 0 if that line has no end. */
const lineEnd = (text: string, at: number) => text.indexOf("\n", at) + 1;

/** A journal's text as this tab knows it, and how much of that is in storage. */
export class StoredJournal {
  private seen: { source: JournalText; revision: number; length: number } | undefined;
  /** The text that is not stored yet. It is undefined after any change other than an append. */
  private added: string | undefined = "";
  private readonly name = uniqueName();
  private nextPart = 0;

  constructor(
    public layout = NOTHING,
    private text = "",
  ) {}

  get length(): number {
    return this.text.length;
  }

  /** The most characters that the next save may have to write. */
  get unsaved(): number {
    return (this.added ?? this.text).length;
  }

  get rewritten(): boolean {
    return this.added === undefined;
  }

  follow(source: JournalText): void {
    const { revision, length } = source;
    const seen = this.seen;
    if (seen?.source !== source || seen.revision !== revision || seen.length === 0) {
      const text = source.text();
      if (text !== this.text) this.added = undefined;
      this.text = text;
    } else if (length > seen.length) {
      const lines = source.text(seen.length);
      this.text += lines;
      if (this.added !== undefined) this.added += lines;
    }
    this.seen = { source, revision, length };
  }

  /** Another tab may have removed parts, so the next save looks at each of them. */
  distrust(): void {
    this.added = undefined;
  }

  /** Writes the missing parts. The returned layout takes effect when `commit` is called. */
  stage(keys: KeySpace, write: (name: string, text: string) => void): JournalLayout {
    const runs: Run[] = this.added === undefined ? [] : [...this.layout.runs];
    const addPart = (text: string) => {
      write(partName(this.name, this.nextPart), text);
      extend(runs, this.name, this.nextPart++);
    };
    const rest =
      this.added === undefined
        ? this.reuseParts(keys, runs, addPart)
        : this.layout.tail + this.added;
    let at = 0;
    for (let end; (end = lineEnd(rest, at + PART_LENGTH)); at = end) addPart(rest.slice(at, end));
    const sum =
      this.added === undefined ? checksum(this.text) : checksum(this.added, this.layout.sum);
    return { runs, tail: rest.slice(at), sum };
  }

  commit(layout: JournalLayout): void {
    this.layout = layout;
    this.added = "";
  }

  /**
   * Keeps each part whose lines are unchanged, so that forgetting a fact does not need room for a
   * second copy of the journal. Returns the text that follows the last part.
   */
  private reuseParts(keys: KeySpace, runs: Run[], addPart: (text: string) => void): string {
    let at = 0;
    for (const part of partsIn(this.layout.runs)) {
      const old = keys.get(partName(...part));
      if (!old) break;
      if (this.text.startsWith(old, at)) {
        extend(runs, ...part);
        at += old.length;
        continue;
      }
      let end = at;
      for (let lines = old.split("\n").length; lines > 1; lines--)
        end = lineEnd(this.text, end) || end;
      if (end === at) break;
      addPart(this.text.slice(at, end));
      at = end;
    }
    return this.text.slice(at);
  }
}
