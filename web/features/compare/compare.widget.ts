import { html } from "lit";
import type { LabController } from "../../controller/controller.js";
import { toolButton } from "../strategies/tools.js";

export default (lab: LabController) => html`<div>${toolButton(lab, "compare", "primary")}</div>`;
