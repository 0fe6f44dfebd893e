/** The file that Export gives: all that this browser holds for one lab, or for all of the page's. */
import * as v from "valibot";
import { asPackedWork, byId, packedWork, validated } from "../../../lib/lesson/record-schema.js";
import type { PackedWork } from "../../../lib/lesson/record.js";
import { tryParse } from "../../../lib/transfer/base/json-text.js";
import { checkWorkVersion, workFile } from "../../../lib/transfer/work-file.js";
import type { LabController } from "../../controller/controller.js";
import type { KeptWork } from "../../controller/storage/kept-work.js";
import type { ClearScope } from "../../controller/storage/key-space.js";
import { damagedValues, otherCopies } from "../../controller/storage/recovery.js";
import type { SavedWork } from "../../controller/storage/saved-work.js";
import { KEPT_ITEM } from "../../controller/storage/stored-items.js";
import strings from "../../kit/strings/checkpoints.js";
import { keptWork } from "./kept-copies.js";
import { CHECKPOINT_ITEM, readSavedCheckpoint } from "./saved-checkpoints.js";

/** What is stored for one lab. A lab that was only opened has no work. */
export interface LabData {
  work?: PackedWork;
  /** Checkpoints, kept copies and other named texts. */
  items?: Record<string, string>;
  /** The texts of the values that were set aside. */
  damaged?: string[];
}

const besideWork = {
  items: v.optional(byId(v.string())),
  damaged: v.optional(v.array(v.string())),
};

const exportedFile = v.object({
  ...besideWork,
  otherLabs: v.optional(byId(v.object({ work: v.optional(packedWork), ...besideWork })), {}),
});

/** Another tab's copy travels as a kept copy, since no other tab will be there when it opens. */
function dataOf(lab: LabController, saved: SavedWork, work?: PackedWork): LabData {
  const items = saved.itemNames("").map((name) => [name, saved.readItem(name) ?? ""] as const);
  const copies = otherCopies(saved).map(({ id, work }) => {
    const name = lab.translator(strings)("stored.fromOtherTab");
    const time = new Date(work.record.changed).toISOString();
    const kept: KeptWork = { name, time, removed: { kind: "work", work } };
    return [KEPT_ITEM + id, JSON.stringify(kept)] as const;
  });
  const damaged = damagedValues(saved).map(({ text }) => text);
  return { work, items: Object.fromEntries([...items, ...copies]), damaged };
}

/** It holds exactly what `lab.clear(scope)` removes. */
export function exportOf(lab: LabController, scope: ClearScope): string {
  const { saved } = lab;
  const work = lab.work.pack();
  const { items, damaged } = dataOf(lab, saved);
  const others = (scope === "all" ? saved.otherLabs() : []).map(
    (id) => [id, saved.withLab(id, (other, work) => dataOf(lab, other, work))] as const,
  );
  return workFile({ ...work, items, damaged, otherLabs: Object.fromEntries(others) });
}

/** The data in the parsed JSON of an exported file, by lab. Throws a Refusal that names the field at fault. */
export function asExport(value: unknown): Map<string, LabData> {
  checkWorkVersion(value);
  const work = asPackedWork(value);
  const { otherLabs, ...beside } = validated(exportedFile, value, "The work");
  const labs = new Map<string, LabData>(Object.entries(otherLabs));
  labs.set(work.record.lab, { work, ...beside });
  for (const { work, items = {} } of labs.values()) {
    if (work) asPackedWork(work);
    for (const [name, text] of Object.entries(items)) {
      const what = `The item "${name}"`;
      if (name.startsWith(KEPT_ITEM)) validated(keptWork, tryParse(text), what);
      if (name.startsWith(CHECKPOINT_ITEM)) readSavedCheckpoint(name, text, what);
    }
  }
  return labs;
}
