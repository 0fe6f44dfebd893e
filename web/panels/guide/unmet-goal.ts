import { adviceOn } from "../../../lib/lesson/advice.js";
import { memoize } from "../../../lib/lesson/memoize.js";
import type { Goal } from "../../../lib/lesson/types.js";
import type { LabController } from "../../controller/controller.js";
import { adviceInWords } from "./advice-words.js";

/** The guide and the footer both ask on every redraw. */
const adviceSoFar = memoize(() => new Map<Goal, string>());

function whyUnmet({ core, agent, lesson }: LabController, goal: Goal): string {
  const known = adviceSoFar(agent);
  const why = known.get(goal) ?? adviceInWords(adviceOn(core, goal, agent), goal, lesson.strings);
  known.set(goal, why);
  return why;
}

/** The first goal that is not met and, once the student has begun, what keeps it from being met. */
export function firstUnmet(lab: LabController): { goal: Goal; why: string } | undefined {
  const { progress, record } = lab.work;
  const goal = lab.step.goals.find((_, index) => !progress.met[index]);
  return goal && { goal, why: lab.step.id in record.steps ? whyUnmet(lab, goal) : "" };
}
