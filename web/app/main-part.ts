import { html } from "lit";
import { type ClassInfo, classMap } from "lit/directives/class-map.js";
import type { LabController } from "../controller/controller.js";

export const guideOf = (lab: LabController) =>
  html`<div class="guide"><memory-lab-guide .lab=${lab}></memory-lab-guide></div>`;

/** What lies between the header and the footer. A host page has a main landmark of its own. */
export function mainPart(lab: LabController, look: ClassInfo, panels: unknown) {
  const classes = classMap({ panels: true, ...look });
  return lab.options.fillsPage
    ? html`<main class=${classes}>${panels}</main>`
    : html`<div class=${classes}>${panels}</div>`;
}
