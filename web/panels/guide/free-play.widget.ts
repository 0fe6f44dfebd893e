import { html } from "lit";
import type { LabController } from "../../controller/controller.js";
import strings from "../../kit/strings/guide.js";

export default (lab: LabController) => html`<p>${lab.translator(strings)("guide.freePlay")}</p>`;
