import { html, nothing } from "lit";
import { property, query, state } from "lit/decorators.js";
import { type Checked, withFindings } from "../../../lib/lesson/hand-in/check.js";
import { cleanName, type HandIn, handInLimits } from "../../../lib/lesson/hand-in/format.js";
import { isLongWork } from "../../../lib/lesson/journal-text.js";
import { doubtAbout } from "../../../lib/lesson/last-run.js";

import { hasPoints, isPassed, isScored, points, score } from "../../../lib/lesson/score.js";
import type { Step } from "../../../lib/lesson/types.js";
import { selfCheck } from "../../../lib/lesson/extra-step-ids.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import { draftBox } from "../../kit/draft-box.js";
import { copyText } from "../../kit/clipboard.js";
import { downloadFile } from "../../kit/download.js";
import { element } from "../../kit/element.js";
import { reveal } from "../../kit/reveal.js";
import { LabElement } from "../../controller/lab-element.js";
import { withProgress } from "../../controller/with-progress.js";
import { handInJob, previewHandInJob, type WorkOnLab } from "../../jobs/handing-in.js";
import type { Task } from "../../jobs/task.js";
import { isCancelled } from "../../kit/messages.js";
import strings from "../../kit/strings/hand-in.js";
import { OtherLabs } from "./other-labs.js";
import "./work-view.js";

/** A step's written question and, on the last step, the hand-in itself. */
@element("memory-lab-hand-in")
export class HandInForm extends LabElement {
  @property({ attribute: false }) isLast = false;
  @state() private told?: { text: string; isError?: boolean };
  @state() private text?: string;
  @query("input") private nameBox!: HTMLInputElement;

  readonly #otherLabs = new OtherLabs(() => {
    this.#outdate();
    this.requestUpdate();
  });

  /** What was copied no longer matches the work. */
  readonly #outdate = () => (this.text = this.told = undefined);

  readonly #reveal = () => {
    reveal(this);
    this.renderRoot.querySelector<HTMLElement>("textarea, input")?.focus({ preventScroll: true });
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.lab.addEventListener("work", this.#outdate);
    this.lab.addEventListener("hand-in-wanted", this.#reveal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.lab.removeEventListener("work", this.#outdate);
    this.lab.removeEventListener("hand-in-wanted", this.#reveal);
  }

  get #t() {
    return this.lab.translator(strings);
  }

  override render() {
    const t = this.#t;
    if (!this.isLast) return this.#question();
    return html`<section class="card stack" aria-labelledby="title">
      <h3 id="title">${t("handIn.title")}</h3>
      ${this.#question()}
      <div class="stack tight">
        ${this.#name(0, t("handIn.name"))} ${this.#name(1, t("handIn.partner"))}
      </div>
      ${this.#standing()} ${this.lab.steps.filter(isScored).map((step) => this.#unrecorded(step))}
      ${this.lab.steps.map((step) => this.#doubted(step))} ${this.#otherLabs.choices(this.lab)}
      <div class="row">
        <button class="primary" @click=${() => this.#give("file")}>${t("handIn.download")}</button>
        <button @click=${() => this.#give("text")}>${t("handIn.copy")}</button>
        <button class="quiet" @click=${this.#preview}>${t("handIn.preview")}</button>
      </div>
      <div role="status">
        ${this.told ? html`<p class=${this.told.isError ? "bad" : "good"}>${this.told.text}</p>` : nothing}
      </div>
      ${this.text ? this.#textBox(this.text) : nothing}
      <p class="soft">
        ${t(this.lab.work.record.graded ? "handIn.graded" : "handIn.practice")} ${t("handIn.holds")}
      </p>
    </section>`;
  }

  #question() {
    const { lab } = this;
    if (!lab.step.write) return nothing;
    const answer = lab.drafts.field("answer", {
      text: lab.work.progress.written ?? "",
      apply: (text) => lab.act(() => (lab.work.progress.written = text)),
      when: "typed",
    });
    return html`<label class="stack tight">
      <span>${lab.step.write}</span>
      <textarea
        rows="3"
        dir="auto"
        maxlength=${handInLimits.writtenLength}
        ${draftBox(answer)}
      ></textarea>
    </label>`;
  }

  #name(place: number, label: string) {
    const { lab } = this;
    const { record } = lab.work;
    const apply = (text: string) => {
      const names = [0, 1].map((at) => (at === place ? text : (record.names?.[at] ?? "")));
      lab.act(() => (record.names = names));
    };
    const text = record.names?.[place] ?? "";
    const name = lab.drafts.field(`name.${place}`, { text, apply, when: "typed" });
    return html`<label class="field">
      <span>${label}</span>
      <input
        dir="auto"
        autocomplete=${place === 0 ? "name" : "off"}
        maxlength=${handInLimits.nameLength}
        ${draftBox(name)}
      />
    </label>`;
  }

  #standing() {
    const { steps, step: open, work } = this.lab;
    const progress = (step: Step) => work.record.steps[step.id];
    const naming = (key: "handIn.left" | "handIn.unanswered", found: Step[]) =>
      found.length > 0 ? this.#t(key, { steps: found.map(({ title }) => title).join(", ") }) : "";
    const selfCheckLeft =
      steps.some(({ id }) => id === selfCheck) && work.record.answers.length === 0;
    const left = steps.filter((step) => isScored(step) && !isPassed(step, progress(step)));
    const unanswered = steps.filter(
      (step) => step !== open && step.write && !progress(step)?.written,
    );
    return html`<p>
      <strong>${this.#t("handIn.score", score(steps, work.record))}</strong>
      ${steps.some(hasPoints) ? this.#t("handIn.points", { ...points(steps, work.record) }) : nothing}
      ${naming("handIn.left", left)} ${naming("handIn.unanswered", unanswered)}
      ${selfCheckLeft ? this.#t("handIn.selfCheckLeft") : nothing}
    </p>`;
  }

  #unrecorded(step: Step) {
    const { lesson, work } = this.lab;
    const ticks = work.record.steps[step.id]?.met ?? [];
    if (ticks.every((tick) => !tick || tick.journal in work.record.journals)) return nothing;
    const number = lesson.steps.indexOf(step) + 1;
    const redo = () => this.lab.open(step);
    return html`<div class="warn stack tight">
      <p>${this.#t("handIn.stale", { number })}</p>
      <div><button @click=${redo}>${this.#t("handIn.redo", { number })}</button></div>
    </div>`;
  }

  /** The instructor can run the tests again, on the code as it is now. */
  #doubted(step: Step) {
    const { lesson, work } = this.lab;
    const progress = work.record.steps[step.id];
    const doubt = isPassed(step, progress) && doubtAbout(progress);
    if (!doubt) return nothing;
    const number = lesson.steps.indexOf(step) + 1;
    return html`<p class="warn">
      ${this.#t(doubt === "failed" ? "handIn.runFailed" : "handIn.codeChanged", { number })}
    </p>`;
  }

  #textBox(text: string) {
    return html`<label class="field">
      <span>${this.#t("handIn.text")}</span>
      <textarea
        readonly
        rows="4"
        .value=${text}
        @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
      ></textarea>
    </label>`;
  }

  /** The open lab comes first, and then the other labs that the student has ticked. */
  #make<Result>(make: (task: Task, labs: WorkOnLab[], names: string[]) => Promise<Result>) {
    const { lab } = this;
    const { lesson, steps, work } = lab;
    const labs = [{ lesson, steps, work: work.pack() }, ...this.#otherLabs.ticked(lab)];
    const isLong = labs.some((one) => isLongWork(one.work));
    return withProgress(lab, "task.handingIn", isLong, (task) =>
      make(task, labs, work.record.names ?? []),
    );
  }

  async #give(form: "file" | "text"): Promise<void> {
    const t = this.#t;
    try {
      if (!this.lab.work.record.names?.some(cleanName)) {
        this.nameBox.focus();
        throw new Error(t("handIn.nameFirst"));
      }
      const { misnamed, name, text } = await this.#make((task, labs, names) =>
        task.run(handInJob, labs, names, form),
      );
      if (misnamed) throw new Error(t("handIn.missionName", { step: misnamed }));
      if (form === "file") {
        downloadFile(name, text);
        this.told = { text: t("handIn.offered", { file: name }) };
      } else {
        this.text = text;
        this.told = { text: t((await copyText(text)) ? "handIn.copied" : "handIn.notCopied") };
      }
    } catch (error) {
      if (!isCancelled(error)) this.told = { text: sentenceOf(error), isError: true };
    }
  }

  #preview(): void {
    this.#make(async (task, labs, names) => {
      const checked: Checked[] = [];
      for (const one of labs) {
        const { json, findings } = await task.run(previewHandInJob, one, names);
        checked.push(withFindings(one.lesson, JSON.parse(json) as HandIn, findings));
      }
      this.#show(checked);
    }).catch((error: unknown) => this.lab.messages.fail(error));
  }

  #show(labs: Checked[]): void {
    const { core, messages } = this.lab;
    messages.open({
      title: this.#t("handIn.previewTitle"),
      body: () =>
        labs.map(
          (checked) =>
            html`${labs.length > 1 ? html`<h3 class="label">${checked.lab.title}</h3>` : nothing}
              <memory-lab-work-view .core=${core} .checked=${checked}></memory-lab-work-view>`,
        ),
    });
  }
}
