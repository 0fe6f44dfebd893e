import { type Shortfall, shortfall } from "../../../lib/lesson/goals.js";
import type { Goal } from "../../../lib/lesson/types.js";
import type { LabController } from "../../controller/controller.js";
import strings from "../../kit/strings/guide.js";

const isKey = (key: string): key is keyof typeof strings => key in strings;

function inWords(lab: LabController, { reason, slots = {} }: Shortfall): string {
  if (reason === "untried") return "";
  const t = lab.translator(strings);
  const worded = Object.entries(slots).map(([slot, value]) => {
    const key = `missing.word.${value}`;
    return [slot, isKey(key) ? t(key) : value] as const;
  });
  return t(`missing.${reason}`, Object.fromEntries(worded));
}

/** The first goal that is not met and, once the student has begun, what keeps it from being met. */
export function firstUnmet(lab: LabController): { goal: Goal; why: string } | undefined {
  const { progress, record } = lab.work;
  const goal = lab.step.goals.find((_, index) => !progress.met[index]);
  if (!goal) return;
  const missing = lab.step.id in record.steps ? shortfall(goal, lab.agent) : undefined;
  return { goal, why: missing ? inWords(lab, missing) : "" };
}
