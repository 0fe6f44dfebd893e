import { html } from "lit";
import type { LabController } from "../../controller/controller.js";
import { compareButton } from "./button.js";

export default (lab: LabController) => html`<div>${compareButton(lab, "primary")}</div>`;
