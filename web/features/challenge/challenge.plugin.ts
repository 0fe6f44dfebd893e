import { html, nothing } from "lit";
import { selfCheck } from "../../../lib/lesson/extra-step-ids.js";
import type { LabController } from "../../controller/controller.js";
import { onUse } from "../../kit/lazy.js";
import type { Plugin } from "../../controller/plugins.js";

const withTools = onUse(() => import("../diagnosis/buttons.js"));

/** Not before the last step is passed, so that it has one thing to do. */
function offersChallenge({ lesson, step, passed }: LabController): boolean {
  return (
    lesson.id === "memory" && ((step === lesson.steps.at(-1) && passed) || step.id === selfCheck)
  );
}

export default {
  afterStep: (lab) =>
    offersChallenge(lab)
      ? withTools(
          lab,
          ({ toolButton }) => html`<div class="row">${toolButton(lab, "challenge")}</div>`,
        )
      : nothing,
} satisfies Plugin;
