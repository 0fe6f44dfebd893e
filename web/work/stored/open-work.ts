/** Opens work that the student has chosen: an exported file, or a link. */
import { haveSameMode } from "../../../lib/lesson/graded.js";
import { Journals } from "../../../lib/lesson/journals.js";
import { losesWork, mergeChosenWork } from "../../../lib/lesson/merge.js";
import type { PackedWork } from "../../../lib/lesson/record.js";

import { checksum } from "../../../lib/transfer/checksum.js";
import type { LabController } from "../../controller/controller.js";
import { replace } from "../../controller/replacement.js";
import { keep } from "../../controller/storage/kept-work.js";
import { damagedValues } from "../../controller/storage/recovery.js";
import type { SavedWork } from "../../controller/storage/saved-work.js";
import { countJob } from "../../jobs/importing.js";
import type { Task } from "../../jobs/task.js";
import embedStrings from "../../kit/strings/embed.js";
import modes from "../../kit/strings/modes.js";
import strings from "../../kit/strings/transfer.js";
import { CHECKPOINT_ITEM } from "./saved-checkpoints.js";
import type { LabData } from "./work-export.js";

type Labs = Map<string, LabData>;

/**
 * Counts the turns and facts of every journal, and the checkpoints. Throws if a journal does not
 * replay, if this is the work of one other lab alone, or if it was done in the other mode.
 */
export async function contentsOf(lab: LabController, labs: Labs, task: Task) {
  if (labs.size === 1 && !labs.has(lab.lesson.id)) {
    throw new Error(lab.translator(embedStrings)("embed.otherLab"));
  }
  const all = [...labs.values()];
  for (const { work } of all) {
    if (work && !haveSameMode(work.record, lab.work.record)) {
      const key = work.record.graded ? "mode.isGradedWork" : "mode.isPracticeWork";
      throw new Error(lab.translator(modes)(key));
    }
  }
  // A journal that was set aside as damaged has left an empty text.
  const journals = all.flatMap(({ work }) => Object.values(work?.journals ?? {})).filter(Boolean);
  const names = all.flatMap(({ items = {} }) => Object.keys(items));
  const checkpoints = names.filter((name) => name.startsWith(CHECKPOINT_ITEM)).length;
  return { ...(await task.run(countJob, journals)), checkpoints };
}

/** Adds what is not stored yet, and overwrites nothing. */
function addItems(saved: SavedWork, { items = {}, damaged = [] }: LabData): void {
  for (const [name, text] of Object.entries(items)) {
    if (saved.readItem(name) === undefined) saved.writeItem(name, text);
  }
  const known = damagedValues(saved).map(({ text }) => text);
  for (const text of damaged.filter((text) => !known.includes(text))) {
    const name = checksum(text).toString(36);
    if (saved.writeItem(name, text)) saved.setAside(name, "");
  }
}

/** Returns false if there was no room for all of it. */
function addToOtherLab(lab: LabController, id: string, data: LabData, keptAs: string): boolean {
  return lab.saved.withLab(id, (saved, present) => {
    if (data.work) {
      const merged = present ? mergeChosenWork(data.work, present) : data.work;
      const isLost = present && losesWork(present, merged);
      const copy = isLost && keep(saved, keptAs, { kind: "work", work: present });
      if (copy && !saved.isStored(copy)) return false;
      const journals = new Journals(lab.core, merged.journals);
      saved.save(merged.record, journals.forSaving(Object.keys(merged.journals)));
    }
    addItems(saved, data);
    return saved.holdsWork && saved.itemNames("").every((name) => saved.isStored(name));
  });
}

const isBegun = ({ record }: PackedWork) =>
  Object.keys(record.steps).length + record.answers.length > 0;

/**
 * Merges the chosen work into the present work, which is kept. Its chats and answers lead, and the
 * passes of both survive. `contentsOf` must have accepted it.
 */
export function openWork(lab: LabController, labs: Labs, from: "file" | "link"): Promise<boolean> {
  const t = lab.translator(strings);
  const name = t(from === "file" ? "import.beforeFile" : "import.beforeLink");
  const own = labs.get(lab.lesson.id) ?? {};
  const present = lab.work.pack();
  const items = Object.keys(own.items ?? {}).filter((item) => !lab.saved.readItem(item));
  return replace(lab, {
    kept:
      own.work && isBegun(present) ? { name, removed: { kind: "work", work: present } } : undefined,
    items,
    async change() {
      if (own.work) await lab.load(mergeChosenWork(own.work, present));
      // The work comes first when room is short.
      lab.save();
      addItems(lab.saved, own);
      const others = [...labs].filter(([id]) => id !== lab.lesson.id);
      const unsaved = others.filter(([id, data]) => !addToOtherLab(lab, id, data, name));
      const opened = t(from === "file" ? "import.openedWork" : "import.openedLink");
      if (unsaved.length === 0) return opened;
      return `${opened} ${t("import.labsNotStored", { count: unsaved.length })}`;
    },
  });
}
