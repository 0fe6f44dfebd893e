import { html, nothing } from "lit";
import { personalise } from "../../../lib/lesson/learner.js";
import { escapeMarkup } from "../../../lib/lesson/markup.js";
import type { Block, SafeHtml } from "../../../lib/lesson/types.js";
import type { LabController } from "../../controller/controller.js";
import { lessonText } from "../../kit/reference.js";
import { isBrowserDocked } from "../store/docked-browser.js";
import { taskParts } from "./task-parts.js";
import { widgetOf } from "./widgets.js";

function prose(lab: LabController, text: SafeHtml) {
  const { name, hobby } = lab.work.learner;
  const own = personalise(text, {
    name: escapeMarkup(name),
    hobby: escapeMarkup(hobby),
  }) as SafeHtml;
  return html`<div class="prose stack">${lessonText(own)}</div>`;
}

export function blockOf(lab: LabController, block: Block): unknown {
  switch (block.kind) {
    case "prose":
      return prose(lab, block.html);
    case "widget":
      if (block.name === "memories" && isBrowserDocked(lab)) return nothing;
      return widgetOf(lab, block.name);
    default:
      return taskParts.needed.blockOf(lab, block);
  }
}
