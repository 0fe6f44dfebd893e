import { html, nothing } from "lit";
import type { LabController } from "../../controller/controller.js";
import type { ClearScope } from "../../controller/storage/key-space.js";
import { exportOf } from "../stored/work-export.js";
import { showDialog, textsOf } from "./checkpoint-element.js";
import { scopeChoice } from "./scope-choice.js";
import "./share-dialog.js";
import type { Shared } from "./share-dialog.js";

/** Before clearing, the scope is that of the clearing and cannot be changed here. */
export function openExport(
  lab: LabController,
  clearing?: { scope: ClearScope; back(): void },
): void {
  const t = textsOf(lab);
  let scope = clearing?.scope ?? "all";
  const file = (): Shared => {
    const holdsOthers = scope === "all" && lab.saved.otherLabs().length > 0;
    return {
      name: lab.lesson.title,
      text: exportOf(lab, scope),
      fileName: "memory-lab-work.json",
      about: t(holdsOthers ? "share.allWorkAbout" : "share.workAbout"),
    };
  };
  let shared = file();
  const choose = (chosen: ClearScope) => {
    scope = chosen;
    shared = file();
    lab.redraw();
  };
  const body = () =>
    html`<div class="stack">
      ${clearing ? nothing : scopeChoice(lab, t("share.which"), scope, choose)}
      <memory-lab-share .lab=${lab} .shared=${shared}></memory-lab-share>
      ${clearing && html`<div><button @click=${() => clearing.back()}>${t("clear.back")}</button></div>`}
    </div>`;
  showDialog(lab, t("share.workTitle"), body);
}
