import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import type { LabController } from "../shell/controller.js";
import { sentenceOf } from "../shell/messages.js";
import type { Plugin } from "../shell/plugins.js";
import strings from "../strings/long-term-buttons.js";

type Panels = typeof import("./panels.js");

/** Each panel is an element that follows the lab by itself, so it is drawn only once. */
function panel(lab: LabController, name: keyof Panels) {
  const load = () => import("./panels.js").then((panels) => panels[name](lab), sentenceOf);
  return html`${guard([lab], () => until(load()))}`;
}

function browseButton(lab: LabController) {
  const title = lab.translator(strings)("longTerm.browse");
  const open = () =>
    import("../memories/memories.widget.js").then(
      ({ browserOf }) => lab.messages.open({ title, body: () => browserOf(lab), wide: true }),
      (error: unknown) => lab.messages.fail(error),
    );
  return html`<button @click=${open}>${title}</button>`;
}

export default {
  chatBar: (lab) => (lab.shows("long-term") && lab.shows("store") ? browseButton(lab) : nothing),
  settings: (lab) => (lab.shows("long-term") ? panel(lab, "allPolicies") : nothing),
  underPrompt: (lab) => (lab.shows("long-term") ? panel(lab, "working") : nothing),
  banner: (lab) => (lab.agent.settings.write === "manual" ? nothing : panel(lab, "consent")),
} satisfies Plugin;
