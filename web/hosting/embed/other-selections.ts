/**
 * An embed's storage id is made from its options, `steps` among them, so that embeds of different
 * steps can be open side by side. When an instructor changes the steps, the work has to follow.
 */
import { freePlay, selfCheck } from "../../../lib/lesson/extra-step-ids.js";
import type { Lab } from "../../../lib/lesson/types.js";
import type { LabController } from "../../controller/controller.js";
import type { SavedWork } from "../../controller/storage/saved-work.js";

/** The note that holds the `steps` option as it was written. Version 1 did not store it. */
const STEPS_NOTE = "steps";

/** This covers every selection from 12 steps, and the nearest ones in a longer lab. */
const selectionsTried = 4096;

export interface Embed {
  lesson: Lab;
  /** The ids of the steps that it offers. All, if left out. */
  offered?: string[];
  /** The storage id that this embed would have with another `steps` option. */
  storageIdWith: (steps: string | undefined) => string;
  /** The storage ids of the other embeds on the page, whose work stays with them. */
  taken: string[];
}

/** The selections that differ from `start` in some of the `free` steps, the nearest first. */
function selectionsNear(start: string[], free: string[]): Set<string>[] {
  const found = [{ selection: new Set(start), next: 0 }];
  for (const { selection, next } of found) {
    for (const [at, id] of free.entries()) {
      if (at < next || found.length >= selectionsTried) continue;
      const changed = new Set(selection);
      if (!changed.delete(id)) changed.add(id);
      found.push({ selection: changed, next: at + 1 });
    }
  }
  return found.map(({ selection }) => selection);
}

/** The usual ways to write a selection: by ids, by numbers, and with ranges from two or three. */
function spellingsOf(selection: Set<string>, lesson: Lab): string[] {
  const extras = [selfCheck, freePlay].filter((id) => selection.has(id));
  const ids = lesson.steps.map(({ id }) => id).filter((id) => selection.has(id));
  const runs: number[][] = [];
  for (const [at, { id }] of lesson.steps.entries()) {
    if (!selection.has(id)) continue;
    if (runs.at(-1)?.at(-1) === at) runs.at(-1)?.push(at + 1);
    else runs.push([at + 1]);
  }
  const ranges = (shortest: number) =>
    runs.flatMap((run) => (run.length < shortest ? run.map(String) : `${run[0]}-${run.at(-1)}`));
  return [ids, ranges(Infinity), ranges(2), ranges(3)].flatMap((parts) =>
    [",", ", "].map((comma) => [...parts, ...extras].join(comma)),
  );
}

/** An id is a checksum, so the only way to read the steps in it is to try them. */
function differsInStepsAlone(embed: Embed, id: string, begun: string[], written?: string): boolean {
  const { lesson, offered, storageIdWith } = embed;
  if (id === storageIdWith(undefined)) return true;
  if (written) return id === storageIdWith(written);
  const all = [...lesson.steps.map((step) => step.id), selfCheck, freePlay];
  const free = all.filter((step) => !begun.includes(step));
  return selectionsNear([...begun, ...(offered ?? all)], free).some((selection) =>
    spellingsOf(selection, lesson).some((steps) => storageIdWith(steps) === id),
  );
}

/** Moves here the work that was done on any of this embed's steps under another `steps` option. */
export function gatherWork(saved: SavedWork, embed: Embed): void {
  for (const id of saved.keys.otherStorageIds()) {
    if (embed.taken.includes(id)) continue;
    saved.withStorageId(id, (other) => {
      const begun = other.otherRecords().flatMap(({ record }) => Object.keys(record.steps));
      if (!begun.some((step) => embed.offered?.includes(step) ?? true)) return;
      if (differsInStepsAlone(embed, id, begun, other.readNote(STEPS_NOTE))) {
        other.keys.moveTo(saved.keys);
      }
    });
  }
}

/** Keeps the `steps` option beside the work, where a later selection will look for it. */
export function noteSteps(lab: LabController, written: string): void {
  const note = () => lab.saved.writeNote(STEPS_NOTE, written);
  lab.addEventListener("work", note, { signal: lab.closed });
  note();
}
