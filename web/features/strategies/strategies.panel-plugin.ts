import { nothing } from "lit";
import { lazy } from "../../kit/lazy.js";
import type { Plugin } from "../../controller/plugins.js";

const withPanels = lazy(() => import("./panels.js"));

export default {
  underBudget: (lab) =>
    lab.shows("strategy") ? withPanels(lab, ({ pickerOf }) => pickerOf(lab)) : nothing,
  underPrompt: (lab, trace) =>
    trace.summary || trace.plan ? withPanels(lab, ({ reportOf }) => reportOf(lab, trace)) : nothing,
} satisfies Plugin;
