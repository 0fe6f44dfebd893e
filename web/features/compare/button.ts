import type { LabController } from "../../controller/controller.js";
import { dialogButton } from "../../kit/dialog-button.js";
import strings from "../../kit/strings/budget-tools.js";

export function compareButton(lab: LabController, look = "") {
  const title = lab.translator(strings)("open.compare");
  return dialogButton(lab, title, () => import("./comparison.js"), look);
}
