/** Merges stored copies into the running lab. A first visit has none, so this loads on use. */
import { isBehind, losesWork, mergeWork } from "../../lib/lesson/merge.js";
import type { PackedWork } from "../../lib/lesson/record.js";
import { touchedSteps } from "../../lib/lesson/stamps.js";
import strings from "../kit/strings/storage.js";
import type { RunningLab } from "./running-lab.js";
import "./storage/head-schema.js";
import { keep } from "./storage/kept-work.js";
import { WorkWriter } from "./storage/work-writer.js";

export { mergeChosenWork } from "../../lib/lesson/merge.js";

/** Continues with the merge of `copies`, and keeps each that it does not hold whole. */
export async function continueWith(lab: RunningLab, merged: PackedWork, copies: PackedWork[]) {
  await lab.load(structuredClone(merged), { chosen: false });
  const name = lab.translator(strings)("storage.beforeMerge");
  for (const work of copies) {
    if (losesWork(work, merged)) keep(lab.saved, name, { kind: "work", work });
  }
}

/**
 * Takes the passes and resets that other tabs have saved. This tab's own chats lead, and the other
 * tabs' copies stay as they are. A tab that is opening also takes the steps that it has not begun.
 */
export async function takeFromOtherTabs(lab: RunningLab, opening: boolean): Promise<void> {
  const { saved, work } = lab;
  const begun = touchedSteps(work.record);
  const ahead = saved
    .otherRecords()
    .filter(
      ({ record }) =>
        isBehind(work.record, record) ||
        (opening && touchedSteps(record).some((step) => !begun.includes(step))),
    )
    .flatMap(({ name }) => new WorkWriter(saved.keys).resume(name) ?? []);
  if (ahead.length === 0) return;

  const own = work.pack();
  const merged = ahead.reduce((sum, other) => mergeWork(sum, other, "first"), own);
  await continueWith(lab, merged, [own]);
  // A tab that only watches another has nothing of its own, and a save would make a second copy.
  if (!["overtaken", "empty"].includes(saved.status.state)) lab.save();
}

/** Takes up the work that the browser could not store when the student left this lab. */
export async function resumeUnsaved(lab: RunningLab): Promise<void> {
  const work = lab.options.unsavedWork?.get(lab.lesson.id);
  if (!work) return;
  await continueWith(lab, mergeWork(work, lab.work.pack(), "first"), []);
  lab.options.unsavedWork?.delete(lab.lesson.id);
  lab.save();
}
