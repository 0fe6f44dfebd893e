import { html } from "lit";
import type { LabController } from "../../controller/controller.js";
import { toolButton } from "../diagnosis/buttons.js";

export default (lab: LabController) => html`<div>${toolButton(lab, "compare", "primary")}</div>`;
