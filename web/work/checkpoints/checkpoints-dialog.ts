import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { LabController } from "../../controller/controller.js";
import { onEnter, valueOf } from "../../kit/fields.js";
import { element } from "../../kit/element.js";
import "./branch-list.js";
import { branchesOf } from "./branches.js";
import type { SavedCheckpoint } from "../stored/saved-checkpoints.js";
import { openComparison } from "./compare-dialog.js";
import "./import-form.js";
import { previewCheckpoint } from "./preview-dialog.js";
import { openShare } from "./share-dialog.js";
import { CheckpointDialogBody, showDialog, textsOf } from "./checkpoint-element.js";
import { checkpointsOf, saveCheckpoint } from "./save-checkpoint.js";

/** The storage quota of common browsers, in characters. No browser reports its own. */
const USUAL_QUOTA = 5 * 1024 * 1024;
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
    const present = () => ({ name: lab.step.title, text: lab.agent.saveState() });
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
                    html`<li class="entry">
                      ${this.renaming?.id === entry.id ? this.#renamer(entry, this.renaming) : this.#entry(entry)}
                    </li>`,
                )}
              </ul>`
        }
        <div class="row">
          <button @click=${() => openShare(lab, present(), this.#back)}>
            ${t("shelf.sharePresent")}
          </button>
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
      ${lab.saved.status.state === "blocked" ? nothing : this.#space()}
    </div>`;
  }

  #saveField(entries: SavedCheckpoint[]) {
    const { t } = this;
    const nameFor = (number: number) => t("shelf.defaultName", { number });
    let number = entries.length + 1;
    while (entries.some(({ name }) => name === nameFor(number))) number++;
    const save = () => {
      if (saveCheckpoint(this.lab, this.name.trim() || nameFor(number))) this.name = "";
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
        ${this.entryButton(t("shelf.open"), name, () => previewCheckpoint(lab, name, text))}
        ${this.entryButton(t("shelf.share"), name, () => openShare(lab, { name, text }, this.#back))}
        ${this.entryButton(t("shelf.rename"), name, rename)}
        ${this.entryButton(t("shelf.delete"), name, () => this.#delete(entry))}
      </div>`;
  }

  #renamer(entry: SavedCheckpoint, renaming: { name: string }) {
    const { t } = this;
    const stop = () => {
      this.renaming = undefined;
      void this.focusOn("#yours");
    };
    const rename = () => {
      const name = renaming.name.trim() || entry.name;
      checkpointsOf(this.lab).put({ ...entry, name });
      this.#offerUndo(t("shelf.renamed", { name }), entry);
      stop();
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
      <button class="quiet" @click=${stop}>${t("shelf.cancel")}</button>`;
  }

  #delete(entry: SavedCheckpoint): void {
    checkpointsOf(this.lab).remove(entry);
    // The space that this frees may let a failed save succeed.
    this.lab.save();
    this.#offerUndo(this.t("shelf.deleted", { name: entry.name }), entry);
    void this.focusOn("#yours");
  }

  #offerUndo(text: string, earlier: SavedCheckpoint): void {
    const { lab } = this;
    const undo = () => {
      checkpointsOf(lab).put(earlier);
      lab.redraw();
    };
    lab.messages.notify({ text, undo });
  }

  #space() {
    const { lab, origin } = this.lab.saved.keys.usage();
    const percent = Math.min(100, Math.round((100 * origin) / USUAL_QUOTA));
    return html`<div class="row">
      <meter aria-label=${this.t("shelf.spaceLabel")} max="100" high="90" value=${percent}></meter>
      <p class="soft grow">${this.t("shelf.space", { lab: this.sized(lab), percent })}</p>
    </div>`;
  }
}
