import type { PackedWork } from "../../../lib/lesson/record.js";
import { objectOf, stringOf, tryParse } from "../../../lib/transfer/base/json-text.js";
import "./head-schema.js";
import type { SavedWork } from "./saved-work.js";
import { DAMAGED_ITEM } from "./stored-items.js";
import { readJournal } from "./stored-journal.js";
import { HEAD, partsNeededBy, readHead, releaseParts } from "./work-head.js";
import { WorkWriter } from "./work-writer.js";

export interface OtherCopy {
  id: string;
  work: PackedWork;
}

export interface DamagedValue {
  id: string;
  /** The step or item that it belonged to. Absent for the record of progress itself. */
  name?: string;
  why?: string;
  text: string;
}

/** The copies of the work that other tabs saved, newest first. */
export function otherCopies(saved: SavedWork): OtherCopy[] {
  const copies = saved.otherHeads().flatMap((id) => {
    const work = new WorkWriter(saved.keys).resume(id);
    return work ? [{ id, work }] : [];
  });
  return copies.sort((a, b) => b.work.record.changed.localeCompare(a.work.record.changed));
}

export function damagedValues(saved: SavedWork): DamagedValue[] {
  const { keys } = saved;
  const heads = saved.otherHeads().flatMap((id) => {
    const text = keys.get(id) ?? "";
    const { head, fault } = readHead(text);
    if (head) return [];
    const parts = partsNeededBy(keys, text).sort(
      new Intl.Collator("en", { numeric: true }).compare,
    );
    return [{ id, why: fault, text: `${text}\n${parts.map((part) => keys.get(part)).join("")}` }];
  });
  const journals = saved.line.damaged.map(({ layout, ...rest }) => ({
    ...rest,
    text: readJournal(keys, layout),
  }));
  const items = keys.names(DAMAGED_ITEM).map((id) => {
    const text = keys.get(id) ?? "";
    const end = text.indexOf("\n");
    const { name, why } = objectOf(tryParse(text.slice(0, end)));
    return { id, name: stringOf(name) ?? id, why: stringOf(why), text: text.slice(end + 1) };
  });
  return [...heads, ...journals, ...items];
}

/** Removes a copy or a damaged value, with the parts that nothing else needs. */
export function discardRecovered(saved: SavedWork, id: string): void {
  const parts = id.startsWith(HEAD) ? partsNeededBy(saved.keys, saved.keys.get(id) ?? "") : [];
  saved.discard(id);
  releaseParts(saved.keys, parts);
}
