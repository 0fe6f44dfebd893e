import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import type { PackedImport, PackedReading } from "../../../lib/transfer/packed-import.js";
import type { LabController } from "../../controller/controller.js";
import { valueOf } from "../../kit/fields.js";
import { element } from "../../kit/element.js";
import { openPreview, warningList } from "./preview-dialog.js";
import { excerpt } from "../../kit/excerpt.js";
import { CheckpointDialogBody, showDialog, textsOf } from "./checkpoint-element.js";

const PAGE_SIZE = 50;

export function openChooser(lab: LabController, reading: PackedReading): void {
  const body = () =>
    html`<memory-lab-chooser .lab=${lab} .reading=${reading}></memory-lab-chooser>`;
  showDialog(lab, textsOf(lab)("import.chooseTitle"), body);
}

/** A conversation without a title is listed by its first words. */
function titleOf(choice: PackedImport): string {
  return excerpt(choice.title || choice.outline?.opening || choice.format, 100);
}

@element("memory-lab-chooser")
export class Chooser extends CheckpointDialogBody {
  @property({ attribute: false }) reading!: PackedReading;
  @state() private search = "";
  @state() private drawn = PAGE_SIZE;

  override render() {
    const { t, reading } = this;
    const wanted = this.search.trim().toLowerCase();
    const found = reading.choices.filter((choice) =>
      titleOf(choice).toLowerCase().includes(wanted),
    );
    return html`<div class="stack">
      ${warningList(this.lab, reading.warnings)}
      <div class="row">
        <input
          class="grow"
          type="search"
          dir="auto"
          aria-label=${t("import.search")}
          placeholder=${t("import.search")}
          @input=${(event: Event) => (this.search = valueOf(event))}
        />
        <span class="soft" role="status">${t("import.found", { count: found.length })}</span>
      </div>
      <ul class="plain stack tight">
        ${found.slice(0, this.drawn).map((choice) => html`<li>${this.#choice(choice)}</li>`)}
      </ul>
      ${
        found.length > this.drawn
          ? html`<button class="quiet" @click=${() => (this.drawn += PAGE_SIZE)}>
              ${t("import.showMore")}
            </button>`
          : nothing
      }
    </div>`;
  }

  #choice(choice: PackedImport) {
    const { lab, reading } = this;
    const title = titleOf(choice);
    const about = [
      choice.time && this.dated(choice.time),
      choice.outline && this.t("shelf.turns", { count: choice.outline.turns }),
    ];
    const preview = () =>
      openPreview(lab, { ...choice, title }, { back: () => openChooser(lab, reading) });
    return html`<button class="choice" @click=${preview}>
      <span class="excerpt" dir="auto">${title}</span>
      <span class="soft">${about.filter(Boolean).join(" · ")}</span>
    </button>`;
  }
}
