import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { PackedWork } from "../../../lib/lesson/record.js";
import { score } from "../../../lib/lesson/score.js";
import { journalsOf } from "../../../lib/lesson/stamps.js";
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
import { type KeptCopy, keptCopies } from "../stored/kept-copies.js";
import { restore, restoreOtherCopy } from "../stored/restore.js";
import type { SavedCheckpoint } from "../stored/saved-checkpoints.js";
import "./branch-list.js";
import { checkpointsOf, deleteCheckpoint } from "./save-checkpoint.js";
import "./space-meter.js";
import { openShare } from "./share-dialog.js";
import { excerpt } from "../../kit/excerpt.js";
import { CheckpointDialogBody, showDialog, textsOf } from "./checkpoint-element.js";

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

/** A step with one branch is listed only if that branch is worth deleting to make room. */
const LARGE_BRANCH = 100_000;

function stepsWithBranches({ work }: LabController): string[] {
  const steps = new Set(Object.values(work.record.journals).map(({ step }) => step));
  return [...steps].filter((step) => {
    const [first = "", ...others] = journalsOf(work.record, step);
    return others.length > 0 || work.journals.text(first).length > LARGE_BRANCH;
  });
}

/** Everything that takes room in this browser but is not on show, to bring back or to delete. */
@element("memory-lab-stored-work")
export class StoredWork extends CheckpointDialogBody {
  /** What the student has asked to delete for good, and must now confirm. */
  @state() private doomed?: string;

  override render() {
    const { lab, t } = this;
    const kept = keptCopies(lab.saved).map((copy) => this.#kept(copy));
    const copies = otherCopies(lab.saved).map((copy) => this.#copy(copy));
    const damaged = damagedValues(lab.saved).map((value) => this.#damaged(value));
    const checkpoints = checkpointsOf(lab)
      .list()
      .map((entry) => this.#checkpoint(entry));
    const steps = stepsWithBranches(lab);
    const isEmpty = kept.length + copies.length + damaged.length + steps.length === 0;
    return html`<div class="stack sections">
      ${isEmpty ? html`<p>${t("stored.nothing")}</p>` : nothing}
      ${this.#section(t("stored.kept"), t("stored.keptAbout"), kept)}
      ${this.#section(t("stored.copies"), t("stored.copiesAbout"), copies)}
      ${this.#section(t("stored.damaged"), t("stored.damagedAbout"), damaged)}
      ${steps.length > 0 ? html`<memory-lab-branches .lab=${lab} .steps=${steps}></memory-lab-branches>` : nothing}
      ${this.#section(t("shelf.yours"), t("stored.checkpointsAbout"), checkpoints)}
      <memory-lab-space .lab=${lab}></memory-lab-space>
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

  #glimpse(id: string, work: PackedWork) {
    const { lab, t } = this;
    const about = [
      t("stored.score", score(lab.steps, work.record)),
      this.#stepTitle(work.record.open),
    ];
    const quotes = () =>
      glimpseOf(lab.core, work).map(
        (text) => html`<p class="soft excerpt" dir="auto">“${excerpt(text, 100)}”</p>`,
      );
    const isOneStep = Object.keys(work.record.steps).length === 1;
    return html`${isOneStep ? nothing : html`<p class="soft">${about.filter(Boolean).join(" · ")}</p>`}
    ${guard([id], quotes)}`;
  }

  #kept(copy: KeptCopy) {
    const { lab, t } = this;
    const { id, name, time, size, removed } = copy;
    const putBack = async () => (await restore(lab, copy)) && lab.messages.close();
    return html`<div class="grow">
        <p class="excerpt" dir="auto"><strong>${name}</strong></p>
        <p class="soft">${this.dated(time)} · ${this.sized(size)}</p>
        ${removed.kind === "work" ? this.#glimpse(id, removed.work) : nothing} ${this.#unstored(id)}
      </div>
      <div>
        ${this.entryButton(t("stored.restore"), name, putBack)}
        ${this.#discardButton(id, name, t("stored.discard"), () => lab.saved.removeItem(id))}
      </div>`;
  }

  #copy({ id, work }: OtherCopy) {
    const { lab, t } = this;
    const date = this.dated(work.record.changed);
    const name = t("stored.copy", { date });
    const switchTo = async () => {
      if (await restoreOtherCopy(lab, id, name, t("stored.switched", { date })))
        lab.messages.close();
      // The other tab may have saved again since this was drawn.
      else this.requestUpdate();
    };
    return html`<div class="grow">
        <p><strong>${name}</strong></p>
        ${this.#glimpse(id, work)}
      </div>
      <div>
        ${this.entryButton(t("branches.switch"), name, switchTo)}
        ${this.#discardButton(id, name, t("shelf.delete"), () => discardRecovered(lab.saved, id))}
      </div>`;
  }

  #checkpoint(entry: SavedCheckpoint) {
    const { id, name, time, checkpoint } = entry;
    const remove = async () => {
      await deleteCheckpoint(this.lab, entry);
      this.focus();
    };
    return html`<div class="grow">
        <p class="excerpt" dir="auto"><strong>${name}</strong></p>
        <p class="soft">${this.dated(time)} · ${this.sized(checkpoint.length)}</p>
        ${this.#unstored(id)}
      </div>
      ${this.deleteButton(name, remove)}`;
  }

  #unstored(item: string) {
    if (this.lab.saved.isStored(item)) return nothing;
    return html`<p class="soft unstored">${this.t("shelf.onlyInTab")}</p>`;
  }

  #damaged({ id, name, why, text }: DamagedValue) {
    const { lab, t } = this;
    const title = name === undefined ? t("stored.progress") : (this.#stepTitle(name) ?? name);
    const show = () => openShare(lab, { name: title, text, fileName: "memory-lab-damaged.txt" });
    return html`<div class="grow">
        <p class="excerpt"><strong>${title}</strong></p>
        <p class="soft excerpt">${why || t("stored.altered")} ${this.sized(text.length)}</p>
      </div>
      <div>
        ${this.entryButton(t("stored.show"), title, show)}
        ${this.#discardButton(id, title, t("shelf.delete"), () => discardRecovered(lab.saved, id))}
      </div>`;
  }

  #discardButton(id: string, name: string, label: string, discard: () => void) {
    const { lab, t } = this;
    const confirming = this.doomed === id;
    const press = () => {
      this.doomed = id;
      if (!confirming) return;
      discard();
      // The room that this frees may let a failed save succeed.
      lab.save();
      lab.messages.notify({ text: t("stored.deleted") });
      this.focus();
    };
    return this.deleteButton(name, press, confirming ? t("stored.confirm") : label);
  }
}
