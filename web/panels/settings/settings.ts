import { html } from "lit";
import { draftBox } from "../../kit/draft-box.js";
import { element } from "../../kit/element.js";
import { LabElement } from "../../controller/lab-element.js";
import { drawnAt } from "../../controller/plugins.js";
import strings from "../../kit/strings/store.js";
import { configure } from "./configure.js";

@element("memory-lab-settings")
export class SettingsPanel extends LabElement {
  override render() {
    const { lab } = this;
    const t = lab.translator(strings);
    const { settings } = lab.agent;
    const instructions = lab.drafts.field("instructions", {
      text: settings.instructions,
      apply: (text) => configure(lab, { instructions: text }),
      when: "paused",
    });
    const k = lab.drafts.field("k", {
      text: String(settings.k),
      apply: (text) => text === "" || configure(lab, { k: Number(text) }),
      when: "paused",
    });
    return html`<section class="stack tight" aria-labelledby="title">
      <h2 id="title" class="label">${t("settings.title")}</h2>
      <label class="field">
        <span>${t("settings.instructions")}</span>
        <textarea rows="2" dir="auto" ${draftBox(instructions)}></textarea>
      </label>
      <label class="field">
        <span>${t("settings.k")}</span>
        <input type="number" min="0" ${draftBox(k)} />
      </label>
      ${drawnAt("settings", lab)}
    </section>`;
  }
}
