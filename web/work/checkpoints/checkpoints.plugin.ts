import { html, nothing } from "lit";
import { linkHeading } from "../../../lib/transfer/link-heading.js";
import type { LabController } from "../../controller/controller.js";
import type { Plugin } from "../../controller/plugins.js";
import { withCheckpoints } from "./with-checkpoints.js";
import strings from "../../kit/strings/storage.js";

function openLink(lab: LabController): void {
  const link = location.href;
  const heading = linkHeading(link);
  // A link with the whole work, from "open in a new tab", is not a checkpoint to preview.
  if (!heading || heading.kind === "work") return;
  if (heading.storageId !== (lab.options.storageId || undefined)) return;
  history.replaceState(history.state, "", link.replace(/#.*/s, ""));
  void withCheckpoints(lab, (dialogs) => dialogs.previewText(lab, link));
}

function start(lab: LabController, page: HTMLElement): void {
  const untilClosed = { signal: lab.closed };
  const takeFiles = (event: DragEvent) => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    if (event.type === "drop")
      void withCheckpoints(lab, (dialogs) => dialogs.previewFiles(lab, files));
  };
  page.addEventListener("dragover", takeFiles, untilClosed);
  page.addEventListener("drop", takeFiles, untilClosed);
  addEventListener("hashchange", () => openLink(lab), untilClosed);
  openLink(lab);
}

const checkpointsButton = (lab: LabController, look = "") =>
  html`<button
    class=${look}
    @click=${() => withCheckpoints(lab, (dialogs) => dialogs.openCheckpoints(lab))}
  >
    ${lab.translator(strings)("storage.checkpoints")}
  </button>`;

/** The chat itself branches from an exchange in the journal. This is for turns that were imported. */
function branchButton(lab: LabController, turn: number) {
  if (!lab.shows("checkpoints") || lab.agent.journal.offsetBefore(turn) !== undefined)
    return nothing;
  const branch = () => withCheckpoints(lab, (dialogs) => dialogs.branchBeforeImported(lab, turn));
  return html`<button class="quiet" @click=${branch}>
    ${lab.translator(strings)("storage.branch")}
  </button>`;
}

export default {
  start,
  menu: (lab) => (lab.shows("checkpoints") && lab.shows("chat") ? nothing : checkpointsButton(lab)),
  chatBar: (lab) => (lab.shows("checkpoints") ? checkpointsButton(lab, "quiet") : nothing),
  turn: branchButton,
} satisfies Plugin;
