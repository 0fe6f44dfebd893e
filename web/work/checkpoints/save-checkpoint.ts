import type { LabController } from "../../controller/controller.js";
import { SavedCheckpoints, type SavedCheckpoint } from "../stored/saved-checkpoints.js";
import { countsOf, textsOf } from "./checkpoint-element.js";

export const checkpointsOf = (lab: LabController) =>
  new SavedCheckpoints(lab.saved, textsOf(lab)("shelf.unreadable"));

/**
 * Saves the current agent as a named checkpoint, and tells the student if the browser cannot store
 * it.
 */
export function saveCheckpoint(lab: LabController, name: string): SavedCheckpoint | undefined {
  const t = textsOf(lab);
  try {
    const checkpoint = lab.agent.saveState();
    const entry = checkpointsOf(lab).add({ name, ...countsOf(lab.agent), checkpoint });
    if (lab.saved.isStored(entry.id)) lab.messages.announce(t("shelf.saved", { name }));
    else lab.messages.notify({ text: t("shelf.notStored", { name }), isError: true });
    return entry;
  } catch (error) {
    lab.messages.fail(error);
    return undefined;
  }
}
