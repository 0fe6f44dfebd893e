import { html, nothing } from "lit";
import type { LabController } from "../../controller/controller.js";
import { lazy } from "../../kit/lazy.js";
import type { Plugin } from "../../controller/plugins.js";

const withFolder = lazy(() => import("./folder.js"));
const withToolCalls = lazy(() => import("./tool-calls.js"));

/** The folder takes the long-term store's place, or if that is taken, goes under the prompt. */
function folder(lab: LabController, folded: boolean) {
  if (!lab.shows("files") || folded !== (lab.shows("store") || lab.shows("recall"))) return nothing;
  const draw = () => html`<memory-lab-folder .lab=${lab} ?folded=${folded}></memory-lab-folder>`;
  return withFolder(lab, draw);
}

export default {
  /**
   * Opening the page counts as a start of the agent, so it repairs what an interrupted write left.
   */
  start(lab) {
    if (!lab.shows("files")) return;
    const { orphans, missing } = lab.agent.files.check();
    if (orphans.length + missing.length > 0) lab.act((agent) => agent.files.repair());
  },

  bench: (lab) => folder(lab, false),

  underPrompt(lab, trace) {
    const called = trace.toolRounds && lab.view.shown.kind !== "next";
    const draw = () =>
      html`<memory-lab-tool-calls .lab=${lab} .trace=${trace}></memory-lab-tool-calls>`;
    return [called ? withToolCalls(lab, draw) : nothing, folder(lab, true)];
  },
} satisfies Plugin;
