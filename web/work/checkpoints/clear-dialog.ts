import { html } from "lit";
import type { LabController } from "../../controller/controller.js";
import type { ClearScope } from "../../controller/storage/key-space.js";
import { showDialog, textsOf } from "./checkpoint-element.js";
import { openExport } from "./export-dialog.js";
import { scopeChoice } from "./scope-choice.js";

export function openClearDialog(lab: LabController, scope: ClearScope = "lab"): void {
  const t = textsOf(lab);
  const hasOthers = lab.saved.otherLabs().length > 0;
  const choose = (chosen: ClearScope) => {
    scope = chosen;
    lab.redraw();
  };
  const clear = async () => {
    await lab.clear(scope);
    lab.messages.close();
    const done = hasOthers && scope === "lab" ? "clear.doneLab" : "clear.done";
    lab.messages.notify({ text: t(done, { title: lab.lesson.title }) });
  };
  const exportFirst = () => openExport(lab, { scope, back: () => openClearDialog(lab, scope) });
  const body = () =>
    html`<div class="stack">
      ${scopeChoice(lab, t("clear.which"), scope, choose)}
      <p>${t(scope === "all" ? "clear.aboutAll" : "clear.about")}</p>
      <p class="soft">${t("clear.elsewhere")}</p>
      <div class="row">
        <button class="primary" @click=${clear}>
          ${t(hasOthers && scope === "lab" ? "clear.confirmLab" : "clear.confirm")}
        </button>
        <button @click=${exportFirst}>${t("clear.export")}</button>
      </div>
    </div>`;
  showDialog(lab, t("clear.title"), body);
}
