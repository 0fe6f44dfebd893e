import { html } from "lit";
import type { LabController } from "../../controller/controller.js";
import "./panel.js";

export default (lab: LabController) =>
  html`<memory-lab-live class="card" .lab=${lab}></memory-lab-live>`;
