import { objectOf, stringOf, tryParse } from "../../../lib/transfer/base/json-text.js";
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
    const end = text.indexOf("\n");
    const { name, time, turns, facts, source } = objectOf(
      tryParse(text.slice(0, Math.max(0, end))),
    );
    if (typeof name === "string" && typeof time === "string") {
      const checkpoint = text.slice(end + 1);
      return {
        id,
        name,
        time,
        turns: Number(turns),
        facts: Number(facts),
        source: stringOf(source),
        checkpoint,
      };
    }
    this.saved.setAside(id, this.whyUnreadable);
    return undefined;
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
