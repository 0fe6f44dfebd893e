import { nothing } from "lit";
import type { Goal } from "../../../lib/lesson/types.js";
import type { LabController } from "../../controller/controller.js";
import { lazy } from "../../kit/lazy.js";

const withAdvice = lazy(() => import("./advice.js"));

export function firstUnmet({ step, work }: LabController): Goal | undefined {
  return step.goals.find((_, index) => !work.progress.met[index]);
}

/** Says what keeps the goal from being met, once the student has begun the step. */
export function whyUnmet(lab: LabController, goal: Goal): unknown {
  const begun = lab.step.id in lab.work.record.steps;
  return begun ? withAdvice(lab, ({ drawAdvice }) => drawAdvice(lab, goal)) : nothing;
}
