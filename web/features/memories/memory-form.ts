import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Memory, MemoryKind, RememberOptions } from "../../../wasm/api/types.js";
import { memoryKinds } from "../../../wasm/generated/constants.js";
import { onEnter, valueOf } from "../../kit/fields.js";
import { element } from "../../kit/element.js";
import { LabElement } from "../../controller/lab-element.js";
import strings from "../../kit/strings/memories.js";
import { choiceField, textField } from "../../kit/labelled-fields.js";

function draftOf(memory: Partial<Memory>) {
  const { text = "", userId = "", source = "", task = "", outcome = "", tags = [] } = memory;
  const kind: MemoryKind = memory.kind ?? "note";
  const importance = String(memory.importance ?? "");
  return { text, kind, userId, source, task, outcome, importance, tags: tags.join(", ") };
}

type Draft = ReturnType<typeof draftOf>;

const fields = Object.keys(draftOf({})) as (keyof Draft)[];

/** Adds a memory or, given one, edits it. It fires "done" when an edit ends. */
@element("memory-lab-memory-form")
export class MemoryForm extends LabElement {
  @property({ attribute: false }) memory?: Memory;
  @state() private changes: Partial<Draft> = {};
  @state() private trusted?: boolean;

  get #draft(): Draft {
    if (this.memory) return { ...draftOf(this.memory), ...this.changes };
    return Object.fromEntries(fields.map((name) => [name, this.#box(name).text])) as Draft;
  }

  /** A new memory is saved as it is typed. An edit is not, since it could outlive its memory. */
  #box(name: keyof Draft) {
    const start = draftOf({ userId: this.lab.agent.settings.userId });
    return this.lab.drafts.box(`memory.${name}`, start[name]);
  }

  #set(name: keyof Draft, value: string): void {
    if (this.memory) this.changes = { ...this.changes, [name]: value };
    else this.#box(name).type(value);
    this.requestUpdate();
  }

  protected override firstUpdated(): void {
    if (this.memory) this.renderRoot.querySelector("textarea")?.focus();
  }

  override render() {
    const t = this.lab.translator(strings);
    const draft = this.#draft;
    const set = (name: keyof Draft) => (value: string) => this.#set(name, value);
    const field = (name: Exclude<keyof Draft, "text" | "kind">, type?: "number") =>
      textField(t(`field.${name}`), draft[name], set(name), type);
    const save = () => this.#save();
    return html`<div class="stack tight">
      <label class="field">
        <span>${t(this.memory ? "field.text" : "field.newText")}</span>
        <textarea
          rows="2"
          dir="auto"
          .value=${live(draft.text)}
          @input=${(event: Event) => set("text")(valueOf(event))}
          @keydown=${onEnter(save)}
        ></textarea>
      </label>
      <div class="row">
        ${choiceField(
          t("field.kind"),
          draft.kind,
          memoryKinds.map((kind) => [kind, t(`kind.${kind}`)] as const),
          set("kind"),
        )}
        ${draft.kind === "procedure" ? field("task") : nothing}
        ${draft.kind === "episode" ? field("outcome") : nothing} ${field("source")}
      </div>
      <div class="row">${field("userId")} ${field("importance", "number")} ${field("tags")}</div>
      <div class="row">
        <button class="primary" @click=${save}>${t(this.memory ? "form.save" : "form.add")}</button>
        ${this.memory ? this.#editControls(this.memory) : nothing}
      </div>
    </div>`;
  }

  #editControls(memory: Memory) {
    const t = this.lab.translator(strings);
    const tick = (event: Event) => (this.trusted = (event.target as HTMLInputElement).checked);
    return html`<button @click=${() => this.dispatchEvent(new Event("done"))}>
        ${t("form.cancel")}
      </button>
      <label class="row">
        <input type="checkbox" .checked=${memory.trusted !== false} @change=${tick} />
        ${t("field.trusted")}
      </label>`;
  }

  #save(): void {
    const { lab, memory } = this;
    const { text, importance, tags, source, ...named } = this.#draft;
    const options: RememberOptions = {
      ...named,
      // A source that is given anew decides afresh whether the memory is trusted.
      source: source === memory?.source ? undefined : source,
      trusted: this.trusted,
      importance: importance === "" ? undefined : Number(importance),
      tags: tags.split(",").flatMap((tag) => tag.trim() || []),
    };
    const saved = lab.act(({ longTerm }) =>
      memory
        ? longTerm.edit(memory.id, text.trim(), {
            ...options,
            importance: options.importance ?? null,
          })
        : longTerm.remember(text.trim(), options),
    );
    if (!saved) return;
    const t = lab.translator(strings);
    const duplicate = !memory && lab.agent.longTerm.log().at(-1)?.action === "duplicate";
    if (duplicate) lab.messages.notify({ text: t("form.duplicate") });
    else lab.messages.announce(t("form.saved", { text }));
    if (!memory) for (const name of fields) if (name !== "kind") this.#box(name).discard();
    this.dispatchEvent(new Event("done"));
  }
}
