import { html, nothing } from "lit";
import { lazy } from "../../kit/lazy.js";
import type { Plugin } from "../../controller/plugins.js";

const withHandIn = lazy(() => import("./hand-in.js"));

export default {
  afterStep(lab) {
    const isLast = lab.showsHandIn;
    if (!lab.options.handIn || !(isLast || lab.step.write)) return nothing;
    return withHandIn(
      lab,
      () => html`<memory-lab-hand-in .lab=${lab} .isLast=${isLast}></memory-lab-hand-in>`,
    );
  },
} satisfies Plugin;
