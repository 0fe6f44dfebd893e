/** The one way to remove or replace a student's work, and the one Undo. */
import { passesIn } from "../../lib/lesson/pieces.js";
import type { PackedWork } from "../../lib/lesson/record.js";
import strings from "../kit/strings/storage.js";
import { loadMerging } from "./other-copies.js";
import type { RunningLab } from "./running-lab.js";
import { keep, type KeptWork } from "./storage/kept-work.js";

export interface Replacement {
  /** Makes the change, and returns a sentence that names what it affected. */
  change(): string | Promise<string>;
  /** What the change takes away. It is absent if all stays in the work, as an earlier branch does. */
  kept?: Pick<KeptWork, "name" | "removed">;
  /** The names of the stored items that the change writes or removes. */
  items?: string[];
  /** The work that Undo goes back to, if the change has already been made. */
  before?: PackedWork;
  /** Puts back what the change took from outside the work and the stored items. */
  onUndo?: () => void;
}

const isSameWork = (one: PackedWork, other: PackedWork) =>
  JSON.stringify(one.record) === JSON.stringify(other.record) &&
  Object.entries(one.journals).every(([id, text]) => text === other.journals[id]);

/**
 * Makes a change, keeps a copy of what it took away, and offers to undo it. If the change fails, it
 * shows the error and returns false.
 */
export async function replace(lab: RunningLab, replacement: Replacement): Promise<boolean> {
  const { saved, messages } = lab;
  const { kept, items = [], before = lab.work.pack() } = replacement;
  const itemsBefore = items.map((name) => ({ name, text: saved.readItem(name) }));
  // The copy is stored first, because the page may close during a slow change.
  const copy = kept && keep(saved, kept.name, kept.removed);
  let done: string;
  try {
    done = await replacement.change();
  } catch (error) {
    if (copy && isSameWork(lab.work.pack(), before)) saved.removeItem(copy);
    messages.fail(error);
    return false;
  }
  lab.save();
  // The change may have freed the room that the copy needs.
  if (copy && !saved.isStored(copy)) saved.writeItem(copy, saved.readItem(copy) ?? "");

  const undo = async () => {
    // The items go back first, because the page may close while the work is loaded.
    for (const { name, text } of itemsBefore) {
      if (text === undefined) saved.removeItem(name);
      else saved.writeItem(name, text);
    }
    const { mergeChosenWork } = await loadMerging(lab);
    // Progress only grows, so a step that the change passed stays passed.
    await lab.load(mergeChosenWork(before, passesIn(lab.work.pack())));
    replacement.onUndo?.();
    saveInPlaceOf(lab, copy);
  };
  const t = lab.translator(strings);
  const isSaved = saved.holdsWork && items.every((name) => saved.isStored(name));
  const sentences = [
    done,
    !isSaved && t("storage.onlyInTab"),
    copy && t(saved.isStored(copy) ? "storage.copyKept" : "storage.copyInTab"),
  ];
  messages.notify({ text: sentences.filter(Boolean).join(" "), undo });
  return true;
}

/** Saves work that was put back from a kept copy. The copy goes only if that save succeeds. */
export function saveInPlaceOf(lab: RunningLab, copy: string | undefined): void {
  const { saved } = lab;
  const text = copy && saved.readItem(copy);
  if (copy) saved.removeItem(copy);
  lab.save();
  if (copy && text && saved.status.state === "full") saved.writeItem(copy, text);
}
