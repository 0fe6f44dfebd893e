import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { LabController } from "../../controller/controller.js";
import { element } from "../../kit/element.js";
import { withCheckpoints } from "./with-checkpoints.js";
import { copy, download, LONGEST_SHOWN } from "./share-dialog.js";
import { excerpt } from "../../kit/excerpt.js";
import { CheckpointElement } from "./checkpoint-element.js";

const FILE_NAME = "user_memory.json";

/** Shows the long-term store as a file. */
@element("memory-lab-store-file")
export class StoreFile extends CheckpointElement {
  @state() private open = false;

  override render() {
    const { lab, t } = this;
    const { agent } = lab;
    const text = () => lab.agent.longTerm.saveState();
    const toggle = (event: Event) => (this.open = (event.target as HTMLDetailsElement).open);
    const contents = () =>
      html`<pre role="group" aria-label=${FILE_NAME} tabindex="0" dir="ltr">
${excerpt(text(), LONGEST_SHOWN)}</pre>`;
    return html`<div class="card stack tight">
      <details @toggle=${toggle}>
        <summary>${t("storeFile.open", { name: FILE_NAME })}</summary>
        ${this.open ? guard([agent, agent.journal.length], contents) : nothing}
      </details>
      <div class="row">
        <button @click=${() => download(lab, FILE_NAME, text())}>${t("storeFile.download")}</button>
        <button @click=${() => copy(lab, text())}>${t("storeFile.copy")}</button>
        <button @click=${() => withCheckpoints(lab, (dialogs) => dialogs.openImportForm(lab))}>
          ${t("storeFile.import")}
        </button>
      </div>
    </div>`;
  }
}

export default (lab: LabController) =>
  html`<memory-lab-store-file .lab=${lab}></memory-lab-store-file>`;
