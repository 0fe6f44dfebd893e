import type { LabController } from "../../controller/controller.js";
import { CheckpointShelf, type ShelfEntry } from "./saved-checkpoints.js";
import { countsOf, textsOf } from "./checkpoint-element.js";

export const shelfOf = (lab: LabController) =>
  new CheckpointShelf(lab.saved, textsOf(lab)("shelf.unreadable"));

/** Puts the present agent on the shelf, and tells the student if the browser would not keep it. */
export function shelve(lab: LabController, name: string): ShelfEntry | undefined {
  const t = textsOf(lab);
  try {
    const checkpoint = lab.agent.saveState();
    const entry = shelfOf(lab).add({ name, ...countsOf(lab.agent), checkpoint });
    if (lab.saved.isStored(entry.id)) lab.messages.announce(t("shelf.saved", { name }));
    else lab.messages.notify({ text: t("shelf.notStored", { name }), isError: true });
    return entry;
  } catch (error) {
    lab.messages.fail(error);
    return undefined;
  }
}
