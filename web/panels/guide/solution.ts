import { perform } from "../../../lib/lesson/actions.js";
import { personalise } from "../../../lib/lesson/learner.js";
import type { Action } from "../../../lib/lesson/types.js";
import type { LabController } from "../../controller/controller.js";
import strings from "../../kit/strings/guide.js";
import { findWidget } from "./widgets.js";

async function show(action: Action, lab: LabController): Promise<void> {
  const { learner } = lab.work;
  if ("say" in action)
    await lab.conversation.send(personalise(action.say, learner), { mock: true });
  else if ("cell" in action) await lab.cell.run(action.cell);
  else if ("press" in action) await (await findWidget(action.press)).press?.(lab);
  else {
    const agent = await perform(action, lab.agent, lab.core, learner);
    lab.view.showNext();
    if (agent === lab.agent) lab.act();
    else lab.replaceAgent(agent);
  }
}

/**
 * Does the step for the student, with the same actions that they would use. This is the last hint.
 */
export async function showSolution(lab: LabController): Promise<void> {
  const { step } = lab;
  const own = lab.cell.code;
  lab.act(() => (lab.work.progress.shown = true));
  try {
    for (const action of step.solution) if (lab.step === step) await show(action, lab);
  } catch (error) {
    lab.messages.fail(error);
  }
  if (lab.step !== step || own === undefined || own === lab.cell.code) return;
  lab.messages.notify({
    ...(lab.messages.notice ?? { text: lab.translator(strings)("guide.codeReplaced") }),
    undo: () => {
      lab.cell.leave();
      lab.cell.draft(own);
    },
  });
}
