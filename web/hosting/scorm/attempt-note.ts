/** Which of the course's attempts the work in this browser belongs to. */
import * as v from "valibot";
import { count } from "../../../lib/lesson/record-schema.js";
import { tryParse } from "../../../lib/transfer/base/json-text.js";
import type { SavedWork } from "../../controller/storage/saved-work.js";

const NAME = "attempt";

/** When the attempt began, and when the course last accepted a commit from this browser. */
const schema = v.object({ began: count, accepted: v.optional(count) });
export type AttemptNote = v.InferOutput<typeof schema>;

export function readNote(saved: SavedWork): AttemptNote {
  const note = v.safeParse(schema, tryParse(saved.readNote(NAME) ?? ""));
  if (note.success) return note.output;
  // Version 1 wrote no note, and committed its work as it was saved.
  return { began: 0, accepted: saved.loaded && Date.parse(saved.loaded.changed) };
}

export function writeNote(saved: SavedWork, note: AttemptNote): void {
  saved.writeNote(NAME, JSON.stringify(note));
}
