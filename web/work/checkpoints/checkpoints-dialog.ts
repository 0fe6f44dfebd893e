import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { LabController } from "../../controller/controller.js";
import { onEnter, onEscape, valueOf } from "../../kit/fields.js";
import { element } from "../../kit/element.js";
import "./branch-list.js";
import { branchesOf } from "../stored/branches.js";
import type { SavedCheckpoint } from "../stored/saved-checkpoints.js";
import { openComparison } from "./compare-dialog.js";
import "./import-form.js";
import { previewCheckpoint } from "./preview-dialog.js";
import "./space-meter.js";
import { openShare } from "./share-dialog.js";
import { CheckpointDialogBody, showDialog, textsOf } from "./checkpoint-element.js";
import {
  checkpointsOf,
  deleteCheckpoint,
  presentCheckpoint,
  renameCheckpoint,
  saveCheckpoint,
} from "./save-checkpoint.js";

const LONGEST_NAME = 80;

export function openCheckpoints(lab: LabController): void {
  const body = () => html`<memory-lab-shelf .lab=${lab}></memory-lab-shelf>`;
  showDialog(lab, textsOf(lab)("shelf.title"), body);
}

@element("memory-lab-shelf")
export class CheckpointsDialog extends CheckpointDialogBody {
  @state() private name = "";
  @state() private renaming?: { id: string; name: string };
  readonly #back = () => openCheckpoints(this.lab);

  override render() {
    const { lab, t } = this;
    const entries = checkpointsOf(lab).list();
    const branches = branchesOf(lab).length;
    const sharePresent = async () => {
      const text = await presentCheckpoint(lab);
      if (text) openShare(lab, { name: lab.step.title, text }, this.#back);
    };
    return html`<div class="stack sections">
      <section class="stack tight" aria-labelledby="yours">
        <h3 id="yours" class="label" tabindex="-1">${t("shelf.yours")}</h3>
        ${this.#saveField(entries)}
        ${
          entries.length === 0
            ? html`<p class="soft">${t("shelf.empty")}</p>`
            : html`<ul class="plain">
                ${repeat(
                  entries,
                  ({ id }) => id,
                  (entry) =>
                    html`<li
                      class="entry"
                      @keydown=${this.renaming && onEscape(this.#stopRenaming)}
                    >
                      ${this.renaming?.id === entry.id ? this.#renamer(entry, this.renaming) : this.#entry(entry)}
                    </li>`,
                )}
              </ul>`
        }
        <div class="row">
          <button @click=${sharePresent}>${t("shelf.sharePresent")}</button>
          ${
            entries.length > 0 || branches > 1
              ? html`<button @click=${() => openComparison(lab, this.#back)}>
                  ${t("shelf.compare")}
                </button>`
              : nothing
          }
        </div>
      </section>
      ${branches > 1 ? html`<memory-lab-branches .lab=${lab}></memory-lab-branches>` : nothing}
      <section class="stack tight" aria-labelledby="import">
        <h3 id="import" class="label">${t("import.title")}</h3>
        <memory-lab-import .lab=${lab}></memory-lab-import>
      </section>
      <memory-lab-space .lab=${lab}></memory-lab-space>
    </div>`;
  }

  #saveField(entries: SavedCheckpoint[]) {
    const { t } = this;
    const nameFor = (number: number) => t("shelf.defaultName", { number });
    let number = entries.length + 1;
    while (entries.some(({ name }) => name === nameFor(number))) number++;
    const save = async () => {
      const checkpoint = await presentCheckpoint(this.lab);
      if (!checkpoint) return;
      saveCheckpoint(this.lab, this.name.trim() || nameFor(number), checkpoint);
      this.name = "";
    };
    return html`<div class="row">
      <input
        class="grow"
        dir="auto"
        maxlength=${LONGEST_NAME}
        aria-label=${t("shelf.name")}
        placeholder=${nameFor(number)}
        .value=${live(this.name)}
        @input=${(event: Event) => (this.name = valueOf(event))}
        @keydown=${onEnter(save)}
      />
      <button class="primary" @click=${save}>${t("shelf.save")}</button>
    </div>`;
  }

  #entry(entry: SavedCheckpoint) {
    const { lab, t } = this;
    const { id, name, checkpoint: text } = entry;
    const rename = () => {
      this.renaming = { id, name };
      void this.focusOn("li input");
    };
    return html`<div class="grow">
        <p class="excerpt" dir="auto"><strong>${name}</strong></p>
        <p class="soft">
          ${this.dated(entry.time)} · ${this.counted(entry)} · ${this.sized(text.length)}
        </p>
        ${lab.saved.isStored(id) ? nothing : html`<p class="soft unstored">${t("shelf.onlyInTab")}</p>`}
      </div>
      <div>
        ${this.entryButton(t("shelf.open"), name, () => previewCheckpoint(lab, entry))}
        ${this.entryButton(t("shelf.share"), name, () => openShare(lab, { name, text }, this.#back))}
        ${this.entryButton(t("shelf.rename"), name, rename)}
        ${this.deleteButton(name, () => this.#delete(entry))}
      </div>`;
  }

  readonly #stopRenaming = () => {
    this.renaming = undefined;
    void this.focusOn("#yours");
  };

  #renamer(entry: SavedCheckpoint, renaming: { name: string }) {
    const { t } = this;
    const rename = () => {
      void renameCheckpoint(this.lab, entry, renaming.name.trim() || entry.name);
      this.#stopRenaming();
    };
    return html`<input
        class="grow"
        dir="auto"
        maxlength=${LONGEST_NAME}
        aria-label=${t("shelf.newName")}
        .value=${renaming.name}
        @input=${(event: Event) => (renaming.name = valueOf(event))}
        @keydown=${onEnter(rename)}
      />
      <button class="quiet" @click=${rename}>${t("shelf.done")}</button>
      <button class="quiet" @click=${this.#stopRenaming}>${t("shelf.cancel")}</button>`;
  }

  async #delete(entry: SavedCheckpoint): Promise<void> {
    await deleteCheckpoint(this.lab, entry);
    await this.focusOn("#yours");
  }
}
