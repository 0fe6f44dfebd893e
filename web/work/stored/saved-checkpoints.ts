import * as v from "valibot";
import { count, time, validated } from "../../../lib/lesson/record-schema.js";
import { tryParse } from "../../../lib/transfer/base/json-text.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import { uniqueName } from "../../controller/storage/key-space.js";
import type { SavedWork } from "../../controller/storage/saved-work.js";

export interface SavedCheckpoint {
  id: string;
  name: string;
  time: string;
  turns: number;
  facts: number;
  /** Set if the agent came from someone else's file or link. */
  source?: string;
  checkpoint: string;
}

export const CHECKPOINT_ITEM = "shelf:";

const label = v.object({
  name: v.string(),
  time,
  turns: count,
  facts: count,
  source: v.optional(v.string()),
});

/** Throws a Refusal that names the field at fault. The core checks the checkpoint when it opens. */
export function readSavedCheckpoint(id: string, text: string, what: string): SavedCheckpoint {
  const end = text.indexOf("\n");
  const details = validated(label, tryParse(text.slice(0, Math.max(0, end))), what);
  return { id, ...details, checkpoint: text.slice(end + 1) };
}

/** Named checkpoints. Each is an item of its own, so two tabs cannot undo each other's saves. */
export class SavedCheckpoints {
  constructor(
    private readonly saved: SavedWork,
    private readonly whyUnreadable = "",
  ) {}

  /** Newest first. An entry that cannot be read is set aside. */
  list(): SavedCheckpoint[] {
    const entries = this.saved.itemNames(CHECKPOINT_ITEM).flatMap((id) => this.get(id) ?? []);
    return entries.sort((a, b) => Date.parse(b.time) - Date.parse(a.time));
  }

  get(id: string): SavedCheckpoint | undefined {
    const text = this.saved.readItem(id);
    if (text === undefined) return undefined;
    try {
      return readSavedCheckpoint(id, text, "The checkpoint's label");
    } catch (error) {
      this.saved.setAside(id, `${this.whyUnreadable} ${sentenceOf(error)}`.trim());
      return undefined;
    }
  }

  add(details: Omit<SavedCheckpoint, "id" | "time">): SavedCheckpoint {
    const entry = {
      ...details,
      id: CHECKPOINT_ITEM + uniqueName(),
      time: new Date().toISOString(),
    };
    this.put(entry);
    return entry;
  }

  put({ id, checkpoint, ...label }: SavedCheckpoint): void {
    this.saved.writeItem(id, `${JSON.stringify(label)}\n${checkpoint}`);
  }

  remove({ id }: SavedCheckpoint): void {
    this.saved.removeItem(id);
  }
}
