import { html, nothing } from "lit";
import { onUse } from "../../kit/lazy.js";
import type { Plugin } from "../../controller/plugins.js";
import { toolButton } from "../diagnosis/buttons.js";

const withPanels = onUse(() => import("./panels.js"));

export default {
  underBudget: (lab) =>
    lab.shows("strategy") ? withPanels(lab, ({ pickerOf }) => pickerOf(lab)) : nothing,
  underPrompt: (lab, trace) => [
    trace.summary || trace.plan ? withPanels(lab, ({ reportOf }) => reportOf(lab, trace)) : nothing,
    lab.shows("why")
      ? html`<div class="row">
          ${toolButton(lab, "why", "quiet")}
          ${lab.view.shown.kind === "sent" ? toolButton(lab, "strike", "quiet") : nothing}
        </div>`
      : nothing,
  ],
} satisfies Plugin;
