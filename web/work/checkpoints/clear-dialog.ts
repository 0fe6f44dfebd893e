import { html } from "lit";
import type { LabController } from "../../controller/controller.js";
import { openExport } from "./share-dialog.js";
import { showDialog, textsOf } from "./checkpoint-element.js";

async function clear(lab: LabController): Promise<void> {
  await lab.clear("all");
  lab.messages.close();
  lab.messages.notify({ text: textsOf(lab)("clear.done") });
}

export function openClearDialog(lab: LabController): void {
  const t = textsOf(lab);
  const body = () =>
    html`<div class="stack">
      <p>${t("clear.about")}</p>
      <div class="row">
        <button class="primary" @click=${() => clear(lab)}>${t("clear.confirm")}</button>
        <button @click=${() => openExport(lab)}>${t("clear.export")}</button>
      </div>
    </div>`;
  showDialog(lab, t("clear.title"), body);
}
