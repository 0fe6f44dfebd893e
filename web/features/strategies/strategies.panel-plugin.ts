import { html, nothing } from "lit";
import { lazy } from "../../kit/lazy.js";
import type { Plugin } from "../../controller/plugins.js";
import { ablationButton, whyButton } from "../diagnosis/buttons.js";

const withPanels = lazy(() => import("./panels.js"));

export default {
  underBudget: (lab) =>
    lab.shows("strategy") ? withPanels(lab, ({ pickerOf }) => pickerOf(lab)) : nothing,
  underPrompt: (lab, trace) => [
    trace.summary || trace.plan ? withPanels(lab, ({ reportOf }) => reportOf(lab, trace)) : nothing,
    lab.shows("why")
      ? html`<div class="row">
          ${whyButton(lab, "quiet")}
          ${lab.view.shown.kind === "sent" ? ablationButton(lab, "quiet") : nothing}
        </div>`
      : nothing,
  ],
} satisfies Plugin;
