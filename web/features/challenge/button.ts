import type { LabController } from "../../controller/controller.js";
import { dialogButton } from "../../kit/dialog-button.js";
import strings from "../../kit/strings/budget-tools.js";

export function challengeButton(lab: LabController, look = "") {
  const title = lab.translator(strings)("open.challenge");
  return dialogButton(lab, title, () => import("./challenge.js"), look);
}
