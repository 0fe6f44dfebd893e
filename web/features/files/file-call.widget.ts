import { html } from "lit";
import type { LabController } from "../../controller/controller.js";
import { runCall, wayOut } from "./call-form.js";

export default (lab: LabController) =>
  html`<memory-lab-call-form .lab=${lab} call=${wayOut}></memory-lab-call-form>`;

export const press = (lab: LabController) => runCall(lab, wayOut);
