import { html } from "lit";
import type { LabController } from "../shell/controller.js";
import strings from "../strings/guide.js";

export default (lab: LabController) => html`<p>${lab.translator(strings)("guide.freePlay")}</p>`;
