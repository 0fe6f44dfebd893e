import type { LabController } from "../../controller/controller.js";
import { replace } from "../../controller/replacement.js";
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
    const source = lab.work.record.journals[lab.work.progress.journal]?.source;
    const entry = checkpointsOf(lab).add({ name, ...countsOf(lab.agent), source, checkpoint });
    if (lab.saved.isStored(entry.id)) lab.messages.announce(t("shelf.saved", { name }));
    else lab.messages.notify({ text: t("shelf.notStored", { name }), isError: true });
    return entry;
  } catch (error) {
    lab.messages.fail(error);
    return undefined;
  }
}

export function renameCheckpoint(lab: LabController, entry: SavedCheckpoint, name: string) {
  const change = () => {
    checkpointsOf(lab).put({ ...entry, name });
    return textsOf(lab)("shelf.renamed", { name });
  };
  return replace(lab, { items: [entry.id], change });
}

export function deleteCheckpoint(lab: LabController, entry: SavedCheckpoint) {
  const t = textsOf(lab);
  const { id, name } = entry;
  const removed = { kind: "item", item: id, text: lab.saved.readItem(id) ?? "" } as const;
  const change = () => {
    checkpointsOf(lab).remove(entry);
    return t("shelf.deleted", { name });
  };
  return replace(lab, { kept: { name: t("shelf.kept", { name }), removed }, items: [id], change });
}
