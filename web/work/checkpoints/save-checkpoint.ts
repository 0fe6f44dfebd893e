import { isLong } from "../../../lib/lesson/journal-text.js";
import type { LabController } from "../../controller/controller.js";
import { replace } from "../../controller/replacement.js";
import { withProgress } from "../../controller/with-progress.js";
import { checkpointJob } from "../../jobs/agents.js";
import { SavedCheckpoints, type SavedCheckpoint } from "../stored/saved-checkpoints.js";
import { countsOf, textsOf } from "./checkpoint-element.js";

export const checkpointsOf = (lab: LabController) =>
  new SavedCheckpoints(lab.saved, textsOf(lab)("shelf.unreadable"));

/** The open agent as a checkpoint. It is absent if that fails, which is shown, or is cancelled. */
export function presentCheckpoint(lab: LabController): Promise<string | undefined> {
  const { agent } = lab;
  return withProgress(lab, "task.saving", isLong(agent), (task) =>
    task.run(checkpointJob, agent),
  ).catch((error: unknown) => void lab.messages.fail(error));
}

/**
 * Stores the open agent's checkpoint under a name, and tells the student if the browser cannot store
 * it.
 */
export function saveCheckpoint(
  lab: LabController,
  name: string,
  checkpoint: string,
): SavedCheckpoint {
  const t = textsOf(lab);
  const source = lab.work.record.journals[lab.work.progress.journal]?.source;
  const entry = checkpointsOf(lab).add({ name, ...countsOf(lab.agent), source, checkpoint });
  if (lab.saved.isStored(entry.id)) lab.messages.announce(t("shelf.saved", { name }));
  else lab.messages.notify({ text: t("shelf.notStored", { name }), isError: true });
  return entry;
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
