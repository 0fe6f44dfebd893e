import { html } from "lit";
import type { LabController } from "../../controller/controller.js";
import strings from "../../kit/strings/budget-tools.js";

const tools = {
  compare: () => import("../compare/comparison.js"),
  challenge: () => import("../challenge/challenge.js"),
  why: () => import("./why.js"),
  strike: () => import("./ablation.js"),
};

/** A button that loads one of the tools and opens it in the dialog. */
export function toolButton(lab: LabController, name: keyof typeof tools, look = "") {
  const title = lab.translator(strings)(`open.${name}`);
  const open = () =>
    tools[name]()
      .then((tool) => lab.messages.open({ title, wide: tool.wide, body: () => tool.default(lab) }))
      .catch((error: unknown) => lab.messages.fail(error));
  return html`<button class=${look} @click=${open}>${title}</button>`;
}
