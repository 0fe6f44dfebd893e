/** Brings in the progress from copies of the work that other tabs and computers have made. */
import { isBehind, losesWork, mergeWork } from "../../lib/lesson/merge.js";
import type { PackedWork } from "../../lib/lesson/record.js";
import { touchedSteps } from "../../lib/lesson/stamps.js";
import strings from "../kit/strings/storage.js";
import type { RunningLab } from "./running-lab.js";
import { keep } from "./storage/kept-work.js";
import { WorkWriter } from "./storage/work-writer.js";

interface MergingLab extends RunningLab {
  readonly closed: AbortSignal;
  readonly conversation: RunningLab["conversation"] & { readonly pending?: unknown };
  readonly cell: { readonly running: boolean };
}

/** Continues with the merge of `copies`, and keeps each that it does not hold whole. */
export async function continueWith(lab: MergingLab, merged: PackedWork, copies: PackedWork[]) {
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
export async function mergeOtherTabs(lab: MergingLab, { opening = false } = {}): Promise<void> {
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

/** Merges as other tabs save. A merge waits for a reply or a cell's result that is on its way. */
export function followOtherTabs(lab: MergingLab): void {
  let due = false;
  let merging = false;
  const merge = () => {
    if (!due || merging || lab.conversation.pending || lab.cell.running) return;
    [due, merging] = [false, true];
    void mergeOtherTabs(lab)
      .catch((error: unknown) => lab.messages.fail(error))
      .finally(() => {
        merging = false;
        merge();
      });
  };
  const onOtherTab = () => {
    due = lab.saved.status.state !== "cleared";
    merge();
  };
  lab.saved.addEventListener("other-tab", onOtherTab, { signal: lab.closed });
  lab.addEventListener("change", merge, { signal: lab.closed });
}
