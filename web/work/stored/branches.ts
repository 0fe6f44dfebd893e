import { withoutJournal } from "../../../lib/lesson/pieces.js";
import type { WorkRecord } from "../../../lib/lesson/record.js";
import { journalsOf } from "../../../lib/lesson/stamps.js";
import type { LabController } from "../../controller/controller.js";
import { replace } from "../../controller/replacement.js";
import strings from "../../kit/strings/checkpoints.js";

export interface Branch {
  id: string;
  step: string;
  number: number;
  name: string;
}

export const stepTitle = (lab: LabController, id: string): string =>
  lab.steps.find((step) => step.id === id)?.title ?? id;

/** The journals of a step, in the order of their numbers. */
export function branchesOf(lab: LabController, step = lab.step.id): Branch[] {
  const { record } = lab.work;
  const taken = [0];
  const branches = journalsOf(record, step).map((id) => {
    const own = record.journals[id]?.number ?? 0;
    const number = taken.includes(own) ? Math.max(...taken) + 1 : own;
    taken.push(number);
    return { id, step, number, name: lab.translator(strings)("branches.name", { number }) };
  });
  return branches.sort((a, b) => a.number - b.number);
}

/** A branch that proves a goal has to stay. */
export const provesGoal = (record: WorkRecord, { id, step }: Branch): boolean =>
  record.steps[step]?.met.some((evidence) => evidence?.journal === id) ?? false;

export async function deleteBranch(lab: LabController, { id, step, name }: Branch): Promise<void> {
  const t = lab.translator(strings);
  const work = lab.work.pack();
  // Once their numbers are written down, the other branches keep their names.
  for (const { id, number } of branchesOf(lab, step)) {
    Object.assign(work.record.journals[id] ?? {}, { number });
  }
  const [entry, text] = [work.record.journals[id], work.journals[id]];
  if (!entry || text === undefined) return;
  await replace(lab, {
    kept: {
      name: t("branches.ofStep", { name, step: stepTitle(lab, step) }),
      removed: { kind: "branch", id, entry, text },
    },
    async change() {
      await lab.load(withoutJournal(work, id));
      return t("shelf.deleted", { name });
    },
  });
}
