import { html } from "lit";
import { live } from "lit/directives/live.js";
import { valueOf } from "../../kit/fields.js";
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
    const { instructions, k } = lab.agent.settings;
    return html`<section class="stack tight" aria-labelledby="title">
      <h2 id="title" class="label">${t("settings.title")}</h2>
      <label class="field">
        <span>${t("settings.instructions")}</span>
        <textarea
          rows="2"
          dir="auto"
          .value=${instructions}
          @change=${(event: Event) => configure(lab, { instructions: valueOf(event) })}
        ></textarea>
      </label>
      <label class="field">
        <span>${t("settings.k")}</span>
        <input
          type="number"
          min="0"
          .value=${live(String(k))}
          @change=${(event: Event) => configure(lab, { k: Number(valueOf(event)) })}
        />
      </label>
      ${drawnAt("settings", lab)}
    </section>`;
  }
}
