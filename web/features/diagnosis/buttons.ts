import type { LabController } from "../../controller/controller.js";
import { dialogButton } from "../../kit/dialog-button.js";
import strings from "../../kit/strings/budget-tools.js";

export function whyButton(lab: LabController, look = "") {
  const title = lab.translator(strings)("open.why");
  return dialogButton(lab, title, () => import("./why.js"), look);
}

export function ablationButton(lab: LabController, look = "") {
  const title = lab.translator(strings)("open.strike");
  return dialogButton(lab, title, () => import("./ablation.js"), look);
}
