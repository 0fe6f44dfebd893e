import { objectOf, parseJson, stringOf } from "./base/json-text.js";
import { Refusal } from "./base/limits.js";

const VERSION = 1;

/** Writes a student's progress and journals for a whole lab, as the file that "Export" gives. */
export function workFile({ record, journals }: { record: object; journals: object }): string {
  return `${JSON.stringify({ format: "memory-lab/work", version: VERSION, record, journals }, null, 2)}\n`;
}

/** Gives the journal of the step that was open, or undefined if that step was never touched. */
export function openJournalIn(text: string): string | undefined {
  const { version, record, journals } = objectOf(parseJson(text));
  if (typeof version === "number" && version > VERSION) {
    throw new Refusal("unknown-format", "This file was saved by a newer Memory Lab.");
  }
  const { steps, open } = objectOf(record);
  const id = stringOf(objectOf(objectOf(steps)[stringOf(open) ?? ""]).journal);
  const journal = id && stringOf(objectOf(journals)[id]);
  if (version === VERSION && steps && (!id || journal)) return journal || undefined;
  throw new Refusal("damaged", "This file of work has lost its version, record or journals.");
}
