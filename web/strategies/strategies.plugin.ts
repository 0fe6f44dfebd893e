import { html, nothing } from "lit";
import { selfCheck } from "../shell/extra-steps.js";
import type { LabController } from "../shell/controller.js";
import type { Plugin } from "../shell/plugins.js";
import { toolButton } from "./tools.js";

let panels: typeof import("./panels.js") | undefined;
let loading: Promise<void> | undefined;

/** The panels once they have loaded. Until then, nothing is drawn in their place. */
function loadedPanels(lab: LabController) {
  if (panels) return panels;
  loading ??= import("./panels.js").then(
    (loaded) => void (panels = loaded),
    (error: unknown) => lab.messages.fail(error),
  );
  void loading.then(() => panels && lab.redraw());
}

function offersChallenge({ lesson, step }: LabController): boolean {
  return lesson.id === "memory" && (step === lesson.steps.at(-1) || step.id === selfCheck);
}

export default {
  underBudget: (lab) => (lab.shows("strategy") ? loadedPanels(lab)?.pickerOf(lab) : nothing),
  underPrompt: (lab, trace) => [
    trace.summary || trace.plan ? loadedPanels(lab)?.reportOf(lab, trace) : nothing,
    lab.shows("why")
      ? html`<div class="row">
          ${toolButton(lab, "why", "quiet")}
          ${lab.view.shown.kind === "sent" ? toolButton(lab, "strike", "quiet") : nothing}
        </div>`
      : nothing,
  ],
  afterStep: (lab) =>
    offersChallenge(lab) ? html`<div class="row">${toolButton(lab, "challenge")}</div>` : nothing,
} satisfies Plugin;
