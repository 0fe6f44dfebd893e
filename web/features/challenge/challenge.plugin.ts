import { html, nothing } from "lit";
import { selfCheck } from "../../../lib/lesson/extra-step-ids.js";
import type { LabController } from "../../controller/controller.js";
import { lazy } from "../../kit/lazy.js";
import type { Plugin } from "../../controller/plugins.js";

const withButton = lazy(() => import("./button.js"));

/** The challenge waits until the last step is passed, so that the step has one thing to do. */
function offersChallenge({ lesson, step, passed }: LabController): boolean {
  return (
    lesson.id === "memory" && ((step === lesson.steps.at(-1) && passed) || step.id === selfCheck)
  );
}

export default {
  afterStep: (lab) =>
    offersChallenge(lab)
      ? withButton(
          lab,
          ({ challengeButton }) => html`<div class="row">${challengeButton(lab)}</div>`,
        )
      : nothing,
} satisfies Plugin;
