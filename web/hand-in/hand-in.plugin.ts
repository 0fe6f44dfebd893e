import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import type { Plugin } from "../shell/plugins.js";

export default {
  afterStep(lab) {
    const isLast = lab.step === lab.steps.findLast((step) => lab.lesson.steps.includes(step));
    if (!lab.options.handIn || !(isLast || lab.step.write)) return nothing;
    const load = () =>
      import("./hand-in.js").then(
        () => html`<memory-lab-hand-in .lab=${lab} .isLast=${isLast}></memory-lab-hand-in>`,
        (error: unknown) => lab.messages.fail(error),
      );
    return guard([lab.work], () => until(load()));
  },
} satisfies Plugin;
