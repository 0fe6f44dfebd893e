import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { freshRecord } from "../../../lib/lesson/stamps.js";
import { replace } from "../../controller/replacement.js";
import { element, styled } from "../../kit/element.js";
import { LabElement } from "../../controller/lab-element.js";
import strings from "../../kit/strings/storage.js";
import { withCheckpoints } from "../checkpoints/with-checkpoints.js";

type Key = keyof typeof strings;

/** The lasting notices about stored work. The one that says work is not kept cannot be dismissed. */
@element("memory-lab-storage-notices")
export class StorageNotices extends LabElement {
  static override styles = [
    styled(),
    css`
      .row {
        gap: 2px 8px;
        padding: 6px 16px;
        border-bottom: 1px solid var(--line);
        border-radius: 0;
        font-size: 13.5px;
      }
      p.grow {
        flex-basis: 300px;
      }
    `,
  ];

  /** The notices that the student postponed, each with the count that it showed at that time. */
  @state() private dismissed: string[] = [];

  override render() {
    const { otherCopies, otherTab, damaged } = this.lab.saved.status;
    return html`${this.#notKept()} ${this.#olderLab()} ${this.#toReview("storage.damaged", damaged)}
    ${this.#toReview(otherTab ? "storage.otherTab" : "storage.otherCopies", otherCopies)}`;
  }

  #notice(text: string, actions: Partial<Record<Key, () => unknown>>, role = "status") {
    const t = this.lab.translator(strings);
    return html`<div class="row warn">
      <p class="grow" role=${role}>${text}</p>
      ${Object.entries(actions).map(
        ([key, act]) => html`<button class="quiet" @click=${act}>${t(key as Key)}</button>`,
      )}
    </div>`;
  }

  #notKept() {
    const { lab } = this;
    const { state, leftOut } = lab.saved.status;
    if (state !== "blocked" && state !== "full" && state !== "cleared") return nothing;
    const remedies = {
      blocked: {},
      full: {
        "storage.makeRoom": () => withCheckpoints(lab, (dialogs) => dialogs.openStoredWork(lab)),
      },
      cleared: { "storage.saveAgain": () => lab.save({ again: true }) },
    };
    const exportWork = () => withCheckpoints(lab, (dialogs) => dialogs.openExport(lab));
    const t = lab.translator(strings);
    const steps = leftOut?.map((id) => lab.steps.find((step) => step.id === id)?.title ?? id);
    const text =
      state === "full" && steps
        ? t("storage.partlyFull", { steps: steps.join("”, “") })
        : t(`storage.${state}`);
    return this.#notice(text, { "storage.export": exportWork, ...remedies[state] }, "alert");
  }

  #toReview(key: Key, count: number) {
    const { lab } = this;
    const mark = `${key} ${count}`;
    if (count === 0 || this.dismissed.includes(mark)) return nothing;
    return this.#notice(lab.translator(strings)(key), {
      "storage.review": () => withCheckpoints(lab, (dialogs) => dialogs.openStoredWork(lab)),
      "storage.dismiss": () => (this.dismissed = [...this.dismissed, mark]),
    });
  }

  #olderLab() {
    const { lab } = this;
    const t = lab.translator(strings);
    const { record } = lab.work;
    if (record.labVersion === lab.lesson.version) return nothing;
    const changed = new Date(lab.saved.loaded?.changed ?? record.changed);
    const date = changed.toLocaleDateString(lab.lesson.language, { dateStyle: "long" });
    return this.#notice(t("storage.olderLab", { date }), {
      "storage.resume": () => {
        record.labVersion = lab.lesson.version;
        lab.save();
      },
      "storage.startFresh": () =>
        replace(lab, {
          kept: {
            name: t("storage.beforeFresh"),
            removed: { kind: "work", work: lab.work.pack() },
          },
          async change() {
            await lab.load({ record: freshRecord(record, lab.lesson.version), journals: {} });
            return t("storage.startedFresh");
          },
        }),
    });
  }
}
