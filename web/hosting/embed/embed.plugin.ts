import { html, nothing } from "lit";
import type { LabController } from "../../controller/controller.js";
import type { Plugin } from "../../controller/plugins.js";
import strings from "../../kit/strings/embed-buttons.js";
import { builtInLabs, openLab } from "./labs.js";

function newTabButton(lab: LabController) {
  const { ownTab } = lab.options;
  if (!ownTab) return nothing;
  const open = () =>
    import("./new-tab.js")
      .then(({ openInNewTab }) => openInNewTab(lab, ownTab))
      .catch((error: unknown) => lab.messages.fail(error));
  return html`<button @click=${open}>${lab.translator(strings)("embed.newTab")}</button>`;
}

function labButtons(lab: LabController) {
  const t = lab.translator(strings);
  const others = lab.options.otherLabs ? builtInLabs.filter(({ id }) => id !== lab.lesson.id) : [];
  return others.map(
    ({ id, title }) =>
      html`<button @click=${() => openLab(lab, id)}>${t("embed.openLab", { title })}</button>`,
  );
}

export default {
  menu: (lab) => [newTabButton(lab), labButtons(lab)],
  afterStep(lab) {
    const buttons = lab.step === lab.lesson.steps.at(-1) ? labButtons(lab) : [];
    if (buttons.length === 0) return nothing;
    return html`<details>
      <summary>${lab.translator(strings)("embed.furtherLabs")}</summary>
      <div class="stack tight">${buttons}</div>
    </details>`;
  },
} satisfies Plugin;
