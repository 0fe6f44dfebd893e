/** Brings in the progress from copies of the work that other tabs have saved. */
import strings from "../kit/strings/storage.js";
import type { RunningLab } from "./running-lab.js";

interface MergingLab extends RunningLab {
  readonly closed: AbortSignal;
  readonly conversation: RunningLab["conversation"] & { readonly pending?: unknown };
  readonly cell: { readonly running: boolean };
}

export const loadMerging = (lab: RunningLab) =>
  import("./merging.js").catch((cause: unknown) => {
    throw new Error(lab.translator(strings)("storage.notLoaded"), { cause });
  });

export async function mergeOtherTabs(lab: RunningLab, { opening = false } = {}): Promise<void> {
  if (lab.saved.otherHeads().length === 0) return;
  await (await loadMerging(lab)).takeFromOtherTabs(lab, opening);
}

/** Merges as other tabs save. A merge waits for a reply or a cell's result that is on its way. */
export function followOtherTabs(lab: MergingLab): void {
  let merger: Awaited<ReturnType<typeof loadMerging>> | undefined;
  let due = false;
  let merging = false;
  const fail = (error: unknown) => lab.messages.fail(error);
  const merge = () => {
    if (!merger || !due || merging || lab.conversation.pending || lab.cell.running) return;
    [due, merging] = [false, true];
    void merger
      .takeFromOtherTabs(lab, false)
      .catch(fail)
      .finally(() => {
        merging = false;
        merge();
      });
  };
  const onOtherTab = () => {
    due = lab.saved.status.state !== "cleared";
    if (merger) return merge();
    loadMerging(lab).then((loaded) => {
      merger = loaded;
      // The lab may have been closed or cleared while the code was on its way.
      if (!lab.closed.aborted && lab.saved.status.state !== "cleared") merge();
      else due = false;
    }, fail);
  };
  lab.saved.addEventListener("other-tab", onOtherTab, { signal: lab.closed });
  lab.addEventListener("change", merge, { signal: lab.closed });
}
