import { html } from "lit";
import { query } from "lit/decorators.js";
import type { PackedReading } from "../../../lib/transfer/packed-import.js";
import type { LabController } from "../../controller/controller.js";
import { withProgress } from "../../controller/with-progress.js";
import type { Task } from "../../jobs/task.js";
import { element } from "../../kit/element.js";
import { openChooser } from "./chooser-dialog.js";
import { loaded } from "./loaded.js";
import { refuse, showPreview } from "./preview-dialog.js";
import { CheckpointElement, showDialog, textsOf } from "./checkpoint-element.js";

export function openImportForm(lab: LabController): void {
  const body = () => html`<memory-lab-import .lab=${lab}></memory-lab-import>`;
  showDialog(lab, textsOf(lab)("import.title"), body);
}

/** A zip or a link may unpack to many times this many bytes. */
const longInput = 20_000;

async function preview(
  lab: LabController,
  size: number,
  read: (task: Task) => Promise<PackedReading>,
  fileName?: string,
) {
  try {
    await withProgress(lab, "import.reading", size > longInput, async (task) => {
      const { choices, warnings } = await read(task);
      if (choices.length > 1) return openChooser(lab, { choices, warnings });
      await showPreview(
        lab,
        task,
        { ...choices[0], title: choices[0].title ?? fileName },
        { warnings },
      );
    });
  } catch (error) {
    refuse(lab, error);
  }
}

export function previewText(lab: LabController, text: string): Promise<void> {
  return preview(lab, text.length, async (task) => {
    const { readTextJob } = await loaded(lab, import("../../jobs/reading-text.js"));
    return task.run(readTextJob, text);
  });
}

export async function previewFiles(lab: LabController, files: File[]): Promise<void> {
  if (files.length === 0) return;
  const size = files.reduce((sum, file) => sum + file.size, 0);
  const read = async (task: Task) => {
    const { readFilesJob } = await loaded(lab, import("../../jobs/reading-files.js"));
    return task.run(readFilesJob, files);
  };
  return preview(lab, size, read, files[0]?.name);
}

@element("memory-lab-import")
export class ImportForm extends CheckpointElement {
  @query("input") private picker!: HTMLInputElement;
  @query("textarea") private pasted!: HTMLTextAreaElement;

  override render() {
    const { t } = this;
    // The picker has no `accept`: iOS would grey out a file whose ending was changed on the way.
    return html`<div class="stack">
      <p class="soft">${t("import.about")}</p>
      <div class="row">
        <button @click=${() => this.picker.click()}>${t("import.choose")}</button>
        <span class="soft">${t("import.orDrop")}</span>
        <input type="file" multiple hidden @change=${this.#picked} />
      </div>
      <div class="row">
        <textarea
          class="grow"
          rows="2"
          spellcheck="false"
          aria-label=${t("import.paste")}
          placeholder=${t("import.paste")}
        ></textarea>
        <button @click=${() => previewText(this.lab, this.pasted.value)}>
          ${t("import.read")}
        </button>
      </div>
    </div>`;
  }

  #picked(): void {
    const files = [...(this.picker.files ?? [])];
    this.picker.value = "";
    void previewFiles(this.lab, files);
  }
}
