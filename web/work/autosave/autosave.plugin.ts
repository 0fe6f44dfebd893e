import { html, nothing } from "lit";
import type { LabController } from "../../controller/controller.js";
import type { Plugin } from "../../controller/plugins.js";
import strings from "../../kit/strings/storage.js";
import "./notices.js";
import { withCheckpoints } from "../checkpoints/with-checkpoints.js";

function saveStatus(lab: LabController) {
  const t = lab.translator(strings);
  const { state, unsent } = lab.saved.status;
  if (unsent && ["empty", "saved"].includes(state)) {
    return html`<strong class="soft">${t("storage.unsent")}</strong>`;
  }
  if (state === "empty") return nothing;
  if (state === "saved") {
    return html`<span class="soft" title=${t("storage.savedWhere")}>${t("storage.saved")}</span>`;
  }
  const text = t(state === "overtaken" ? "storage.overtaken" : "storage.notKept");
  return html`<strong class="soft">${text}</strong>`;
}

function menu(lab: LabController) {
  const t = lab.translator(strings);
  const item = (text: string, open: Parameters<typeof withCheckpoints>[1]) =>
    html`<button @click=${() => withCheckpoints(lab, open)}>${text}</button>`;
  return [
    item(t("storage.review"), (dialogs) => dialogs.openStoredWork(lab)),
    item(t("storage.exportWork"), (dialogs) => dialogs.openExport(lab)),
    item(t("storage.clear"), (dialogs) => dialogs.openClearDialog(lab)),
  ];
}

export default {
  header: saveStatus,
  menu,
  banner: (lab) => html`<memory-lab-storage-notices .lab=${lab}></memory-lab-storage-notices>`,
} satisfies Plugin;
