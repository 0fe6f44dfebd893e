import type { LabController } from "../../controller/controller.js";
import { dialogButton } from "../../kit/dialog-button.js";
import strings from "../../kit/strings/budget-tools.js";

/** The dialog opens with `question`, or else with the newest one. */
export function whyButton(lab: LabController, look = "", question?: string) {
  const title = lab.translator(strings)("open.why");
  const load = async () => {
    const { whyOf } = await import("./why.js");
    return { wide: false, default: () => whyOf(lab, question) };
  };
  return dialogButton(lab, title, load, look);
}

export function ablationButton(lab: LabController, look = "") {
  const title = lab.translator(strings)("open.strike");
  return dialogButton(lab, title, () => import("./ablation.js"), look);
}
