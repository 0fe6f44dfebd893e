import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { PackedWork } from "../../../lib/lesson/record.js";
import { score } from "../../../lib/lesson/score.js";
import type { Core } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import { element } from "../../kit/element.js";
import {
  damagedValues,
  discardRecovered,
  otherCopies,
  type DamagedValue,
  type OtherCopy,
} from "../../controller/storage/recovery.js";
import { openShare } from "./share-dialog.js";
import { excerpt, CheckpointDialogBody, showDialog, textsOf } from "./checkpoint-element.js";

export function openStoredWork(lab: LabController): void {
  const body = () => html`<memory-lab-stored-work .lab=${lab}></memory-lab-stored-work>`;
  showDialog(lab, textsOf(lab)("stored.title"), body);
}

/**
 * The newest facts and message in a copy's open step, which help the student to recognise the copy.
 */
function glimpseOf(core: Core, { record, journals }: PackedWork): string[] {
  try {
    const agent = core.MemoryAgent.replay(journals[record.steps[record.open]?.journal ?? ""] ?? "");
    const turns = agent.shortTerm.turns(Math.max(0, agent.shortTerm.length - 2));
    const facts = agent.longTerm.list().slice(-3);
    agent.dispose();
    const messages = turns.filter(({ role }) => role === "user");
    return [...facts.map(({ text }) => text), ...messages.map(({ content }) => content)];
  } catch {
    return [];
  }
}

/** Other tabs' copies of the work, and damaged values: everything that is kept but not in use. */
@element("memory-lab-stored-work")
export class StoredWork extends CheckpointDialogBody {
  /** What the student has asked to delete, and must now confirm. */
  @state() private doomed?: string;

  override render() {
    const { lab, t } = this;
    const copies = otherCopies(lab.saved).map((copy) => this.#copy(copy));
    const damaged = damagedValues(lab.saved).map((value) => this.#damaged(value));
    if (copies.length + damaged.length === 0) return html`<p>${t("stored.nothing")}</p>`;
    return html`<div class="stack sections">
      ${this.#section(t("stored.copies"), t("stored.copiesAbout"), copies)}
      ${this.#section(t("stored.damaged"), t("stored.damagedAbout"), damaged)}
    </div>`;
  }

  #section(title: string, about: string, entries: unknown[]) {
    if (entries.length === 0) return nothing;
    return html`<section class="stack tight" aria-label=${title}>
      <h3 class="label">${title}</h3>
      <p class="soft">${about}</p>
      <ul class="plain">
        ${entries.map((entry) => html`<li class="entry">${entry}</li>`)}
      </ul>
    </section>`;
  }

  #stepTitle(id: string): string | undefined {
    return this.lab.steps.find((step) => step.id === id)?.title;
  }

  #copy({ id, work }: OtherCopy) {
    const { lab, t } = this;
    const date = this.dated(work.record.changed);
    const name = t("stored.copy", { date });
    const about = [
      t("stored.score", score(lab.steps, work.record)),
      this.#stepTitle(work.record.open),
    ];
    const glimpse = () =>
      glimpseOf(lab.core, work).map(
        (text) => html`<p class="soft excerpt" dir="auto">“${excerpt(text, 100)}”</p>`,
      );
    return html`<div class="grow">
        <p><strong>${name}</strong></p>
        <p class="soft">${about.filter(Boolean).join(" · ")}</p>
        ${guard([id], glimpse)}
      </div>
      ${this.entryButton(t("branches.switch"), name, () => this.#switchTo(id, date))}
      ${this.#deleteButton(id, name)}`;
  }

  #damaged({ id, name, why, text }: DamagedValue) {
    const { lab, t } = this;
    const title = name === undefined ? t("stored.progress") : (this.#stepTitle(name) ?? name);
    const show = () => openShare(lab, { name: title, text, fileName: "memory-lab-damaged.txt" });
    return html`<div class="grow">
        <p class="excerpt"><strong>${title}</strong></p>
        <p class="soft excerpt">${why || t("stored.altered")} ${this.sized(text.length)}</p>
      </div>
      ${this.entryButton(t("stored.show"), title, show)} ${this.#deleteButton(id, title)}`;
  }

  #deleteButton(id: string, name: string) {
    const { lab, t } = this;
    const confirming = this.doomed === id;
    const press = () => {
      this.doomed = id;
      if (!confirming) return;
      discardRecovered(lab.saved, id);
      lab.save();
      lab.messages.notify({ text: t("stored.deleted") });
      this.focus();
    };
    return this.entryButton(t(confirming ? "stored.confirm" : "shelf.delete"), name, press);
  }

  async #switchTo(id: string, date: string): Promise<void> {
    const { lab, t } = this;
    const other = otherCopies(lab.saved).find((copy) => copy.id === id);
    // The other tab has saved again since this was drawn.
    if (!other) return this.requestUpdate();
    const own = { head: lab.saved.line.headName ?? "", work: lab.work.pack() };
    try {
      await lab.load(lab.saved.load(id));
    } catch (error) {
      // Otherwise the next save would put this tab's work in the other copy's place.
      lab.saved.load(own.head);
      return lab.messages.fail(error);
    }
    const undo = async () => {
      lab.saved.load(own.head);
      await lab.load(own.work);
      lab.save();
    };
    lab.messages.close();
    lab.messages.notify({ text: t("stored.switched", { date }), undo });
  }
}
