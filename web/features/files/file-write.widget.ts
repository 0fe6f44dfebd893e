import { html } from "lit";
import type { LabController } from "../../controller/controller.js";
import { writeEntry } from "./entry-form.js";

export default (lab: LabController) =>
  html`<memory-lab-entry-form .lab=${lab} only="whole"></memory-lab-entry-form>`;

export const press = (lab: LabController) => writeEntry(lab, false);
