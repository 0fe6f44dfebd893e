import { html, nothing } from "lit";
import type { LabController } from "../../controller/controller.js";
import { valueOf } from "../../kit/fields.js";
import strings from "../../kit/strings/live.js";
import { LiveSession, type Server } from "./session.js";

/** The server's models, to choose from. */
export function modelChoice(lab: LabController, { models, chosen, gone }: Server) {
  const t = lab.translator(strings);
  return html`<div class="field">
    <label class="soft" for="choice">${t("live.model")}</label>
    <select id="choice" @change=${(event: Event) => LiveSession.of(lab).choose(valueOf(event))}>
      ${models.map(({ id, label }) => html`<option value=${id} .selected=${id === chosen}>${label}</option>`)}
    </select>
    ${gone ? html`<p class="warn" role="alert">${t("live.modelGone", { model: gone })}</p>` : nothing}
  </div>`;
}
