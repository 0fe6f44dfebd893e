import { html } from "lit";
import type { LabContext } from "./lab-context.js";

/** A module that draws the body of a dialog. */
interface DialogModule<Lab> {
  wide: boolean;
  default(lab: Lab): unknown;
}

/** A button that loads a module and opens it in the dialog, under the button's own text. */
export function dialogButton<Lab extends LabContext>(
  lab: Lab,
  title: string,
  load: () => Promise<DialogModule<Lab>>,
  look = "",
) {
  const open = () =>
    load()
      .then((module) =>
        lab.messages.open({ title, wide: module.wide, body: () => module.default(lab) }),
      )
      .catch((error: unknown) => lab.messages.fail(error));
  return html`<button class=${look} @click=${open}>${title}</button>`;
}
