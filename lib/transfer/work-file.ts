import { objectOf, parseJson, stringOf } from "./base/json-text.js";
import { Refusal } from "./base/limits.js";

const VERSION = 1;

/** Writes a student's progress and journals, and whatever goes with them, as "Export" gives them. */
export function workFile<Work extends { record: object; journals: object }>(work: Work): string {
  return `${JSON.stringify({ format: "memory-lab/work", version: VERSION, ...work }, null, 2)}\n`;
}

const damaged = () =>
  new Refusal("damaged", "This file of work has lost its version, record or journals.");

export function checkWorkVersion(file: unknown): void {
  const { version } = objectOf(file);
  if (typeof version === "number" && version > VERSION) {
    throw new Refusal("unknown-format", "This file was saved by a newer Memory Lab.");
  }
  if (version !== VERSION) throw damaged();
}

/** Gives the journal of the step that was open, or undefined if that step was never touched. */
export function openJournalIn(text: string): string | undefined {
  const file = objectOf(parseJson(text));
  checkWorkVersion(file);
  const { steps, open } = objectOf(file.record);
  const id = stringOf(objectOf(objectOf(steps)[stringOf(open) ?? ""]).journal);
  const journal = id && stringOf(objectOf(file.journals)[id]);
  if (steps && (!id || journal)) return journal || undefined;
  throw damaged();
}
