import labs from "virtual:labs";
import { perform } from "../../lib/lesson/actions.js";
import { Work } from "../../lib/lesson/work.js";
import { core } from "./instructor.js";

export const lessons = await Promise.all(labs.map(({ load }) => load()));

export const lessonOf = (id) => lessons.find((lesson) => lesson.id === id);

/** Opens a step and does the actions in it. A function stands for what no lesson action does. */
export async function act(work, step, actions) {
  await work.open(step);
  work.check();
  for (const action of actions) {
    if (typeof action === "function") await action(work.agent);
    else if (action.press) work.agent.note("did", action.press);
    else {
      const agent = await perform(action, work.agent, core, work.learner);
      if (agent !== work.agent) work.replaceAgent(agent);
    }
    work.check();
  }
  return work;
}

export const stepOf = (lesson, stepId) => lesson.steps.find(({ id }) => id === stepId);

export const workAfter = (lesson, stepId, actions) =>
  act(new Work(core, lesson), stepOf(lesson, stepId), actions);
