/** agent_state.json: the checkpoint that the live step saves after each live reply. */
import { html, nothing } from "lit";
import type { LabController } from "../shell/controller.js";
import { offerFile } from "../shell/hand-out.js";
import strings from "../strings/live.js";

const file = "agent_state.json";

export function saveStateFile(lab: LabController): void {
  if (lab.step.body.some((block) => block.kind === "widget" && block.name === "live")) {
    lab.saved.writeItem(file, lab.agent.saveState());
  }
}

export function stateFileOf(lab: LabController, forgetKey: (notice: string) => void) {
  const text = lab.saved.readItem(file);
  if (text === undefined) return nothing;
  const t = lab.translator(strings);
  const cleanUp = () => {
    lab.saved.removeItem(file);
    forgetKey(t("live.cleanedUp", { file }));
  };
  return html`<div class="apart stack tight">
    <details>
      <summary>
        ${t(lab.saved.isStored(file) ? "live.stateSaved" : "live.stateHeld", { file })}
      </summary>
      <pre class="long" dir="ltr" tabindex="0" role="group" aria-label=${file}>${text}</pre>
      <button class="quiet" @click=${() => offerFile(file, text)}>
        ${t("live.download", { file })}
      </button>
    </details>
    <div><button @click=${cleanUp}>${t("live.cleanUp", { file })}</button></div>
  </div>`;
}
