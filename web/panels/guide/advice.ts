import { html, nothing } from "lit";
import { adviceOn } from "../../../lib/lesson/advice.js";
import { memoize } from "../../../lib/lesson/memoize.js";
import type { Goal } from "../../../lib/lesson/types.js";
import type { LabController } from "../../controller/controller.js";
import { adviceInWords } from "./advice-words.js";

/** The guide and the footer both ask on every redraw. */
const adviceSoFar = memoize(() => new Map<Goal, string>());

export function drawAdvice({ core, agent, lesson, step }: LabController, goal: Goal) {
  const known = adviceSoFar(agent);
  const why =
    known.get(goal) ?? adviceInWords(adviceOn(core, goal, agent), goal, step, lesson.strings);
  known.set(goal, why);
  return why ? html`<span class="soft">${why}</span>` : nothing;
}
