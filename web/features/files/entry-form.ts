import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import type { EntryType } from "../../../wasm/api/types.js";
import { entryTypes } from "../../../wasm/generated/constants.js";
import type { LabController } from "../../controller/controller.js";
import { draftBox } from "../../kit/draft-box.js";
import { valueOf } from "../../kit/fields.js";
import { element } from "../../kit/element.js";
import strings from "../../kit/strings/files.js";
import { FilesElement, shortPath } from "./files-element.js";

const example = { type: "user", name: "editor", tags: "tools", text: "My editor is Vim." };

/** Writes an entry in both steps, or in the first alone. */
export function writeEntry(lab: LabController, cutOff: boolean, draft = example): void {
  lab.act((agent) => {
    const path = agent.files.write(draft.text, {
      type: draft.type as EntryType,
      name: draft.name.trim() || undefined,
      tags: draft.tags.split(",").filter((tag) => tag.trim() !== ""),
      cutOff,
    });
    agent.note("did", cutOff ? "file-cut" : "file-write");
    const t = lab.translator(strings);
    lab.messages.announce(
      t(cutOff ? "files.wasCutOff" : "files.written", { path: shortPath(path) }),
    );
  });
}

@element("memory-lab-entry-form")
export class EntryForm extends FilesElement {
  /** A lesson offers one of the two buttons. */
  @property() only?: "whole" | "cut";

  override render() {
    const { lab, t } = this;
    const draft = (name: keyof typeof example) =>
      lab.drafts.box(`file-entry.${name}`, example[name]);
    const entry = () => ({
      type: draft("type").text,
      name: draft("name").text,
      tags: draft("tags").text,
      text: draft("text").text,
    });
    const field = (name: "name" | "tags") =>
      html`<label class="field grow">
        <span>${t(`files.entry.${name}`)}</span>
        <input dir="auto" ${draftBox(draft(name))} />
      </label>`;
    const button = (cutOff: boolean) =>
      html`<button
        class=${this.only ? "primary" : ""}
        @click=${() => writeEntry(lab, cutOff, entry())}
      >
        ${t(cutOff ? "files.cutOff" : "files.write")}
      </button>`;
    return html`<div class="card stack tight">
      <label class="field">
        <span>${t("files.entry.text")}</span>
        <textarea rows="2" dir="auto" ${draftBox(draft("text"))}></textarea>
      </label>
      <div class="row">
        <label class="field grow">
          <span>${t("files.entry.type")}</span>
          <select @change=${(event: Event) => draft("type").type(valueOf(event))}>
            ${entryTypes.map((type) => html`<option .selected=${type === draft("type").text}>${type}</option>`)}
          </select>
        </label>
        ${field("name")} ${field("tags")}
      </div>
      <div class="row">
        ${this.only === "cut" ? nothing : button(false)}
        ${this.only === "whole" ? nothing : button(true)}
      </div>
    </div>`;
  }
}
