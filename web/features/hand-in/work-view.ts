import { html, LitElement, nothing } from "lit";
import { property } from "lit/decorators.js";
import {
  type Checked,
  counts,
  isDoubt,
  type StepResult,
} from "../../../lib/lesson/hand-in/check.js";
import { modeOf, type StatedStep } from "../../../lib/lesson/hand-in/format.js";
import { doubtSentences } from "../../../lib/lesson/hand-in/notes.js";
import { type Snapshot, snapshotsOf } from "../../../lib/lesson/hand-in/replay.js";
import type { Question } from "../../../lib/lesson/types.js";
import type { Core } from "../../../wasm/api/index.js";
import { element, styled } from "../../kit/element.js";
import { excerpt, longestShown } from "../../kit/excerpt.js";
import { translator } from "../../kit/translate.js";
import strings from "../../kit/strings/hand-in.js";
import retestStrings from "../../kit/strings/retest.js";
import styles from "./work-view.css?inline";

/** All that one hand-in holds, step by step. The student and the instructor see the same. */
@element("memory-lab-work-view")
export class WorkView extends LitElement {
  static override styles = styled(styles);

  @property({ attribute: false }) core!: Core;
  @property({ attribute: false }) checked!: Checked;
  /** Marks predictions and self-check answers right or wrong, which would spoil an open step. */
  @property({ type: Boolean }) marked = false;

  get #t() {
    return translator({ ...strings, ...retestStrings }, this.checked.lab.strings);
  }

  override render() {
    const { steps, lab, handIn } = this.checked;
    const answered = handIn.answers.some((choice) => choice !== null);
    return html`<p class="soft mode">${this.#t(`handIn.made.${modeOf(handIn)}`)}</p>
      ${steps.map((result) => (result.stated ? this.#step(result, result.stated) : nothing))}
      ${
        answered
          ? html`<section class="stack tight">
              <h3>${this.#t("handIn.selfCheck")}</h3>
              ${lab.questions.map((asked, index) => this.#choice(asked.question, asked, handIn.answers[index]))}
            </section>`
          : nothing
      }`;
  }

  #step(result: StepResult, stated: StatedStep) {
    const t = this.#t;
    const { step, number, verdicts, outcome } = result;
    const standing = verdicts.length > 0 ? outcome : "uncounted";
    return html`<section class="stack tight">
      <div class="row">
        <h3 class="grow">${t("handIn.step", { number, title: step.title })}</h3>
        <span class="standing ${standing}">${t(`handIn.${standing}`)}</span>
      </div>
      ${stated.begun && verdicts.length > 0 ? this.#goals(result) : nothing}
      ${stated.hints > 0 ? html`<p class="soft">${t("handIn.hintCount", { count: stated.hints })}</p>` : nothing}
      ${stated.resets ? html`<p class="soft">${t("handIn.resetCount", { count: stated.resets })}</p>` : nothing}
      ${step.predict && stated.begun ? this.#choice(t(stated.predictedLate ? "handIn.latePrediction" : "handIn.prediction"), step.predict, stated.prediction) : nothing}
      ${
        step.write
          ? html`<p class="soft">${step.write}</p>
              <blockquote dir="auto">
                <span class="own">${stated.written || t("handIn.noAnswer")}</span>
              </blockquote>`
          : nothing
      }
      ${stated.python ? html`<pre role="group" dir="ltr" aria-label=${t("retest.code", { number })}>${stated.python}</pre>` : nothing}
      ${this.#actions(stated, result.snapshots)}
    </section>`;
  }

  #goals({ step, verdicts }: StepResult) {
    const t = this.#t;
    return html`<ul class="plain">
      ${verdicts.map(
        (verdict, index) =>
          html`<li>
            <span aria-hidden="true">${counts(verdict) ? "✓" : "✗"}</span>
            <span class="unseen">${t(counts(verdict) ? "handIn.met" : "handIn.unmet")}</span>
            ${step.goals[index]?.todo}
            ${isDoubt(verdict) ? html`<p class="warn">${t("handIn.doubted", { doubt: doubtSentences[verdict] })}</p>` : nothing}
            ${verdict === "met-in-part" || verdict === "unrecorded" ? html`<p class="soft">${t(`handIn.${verdict}`)}</p>` : nothing}
          </li>`,
      )}
    </ul>`;
  }

  #choice(label: string, { choices, answer }: Question, chosen: number | null | undefined) {
    const t = this.#t;
    const text = choices[chosen ?? -1];
    const mark = text && this.marked ? t(chosen === answer ? "handIn.right" : "handIn.wrong") : "";
    return html`<p><span class="soft">${label}</span> ${text ?? t("handIn.noAnswer")} ${mark}</p>`;
  }

  #actions({ journals, code }: StatedStep, snapshots = snapshotsOf(this.core, journals)) {
    const t = this.#t;

    if (snapshots.length === 0 && !code) return nothing;
    return html`<details>
      <summary>${t("handIn.actions")}</summary>
      <div class="stack tight">
        ${snapshots.map((snapshot) => this.#snapshot(snapshot))}
        ${code ? html`<pre role="group" aria-label=${t("handIn.code")}>${code}</pre>` : nothing}
      </div>
    </details>`;
  }

  #snapshot({ budget, facts, turns, omitted }: Snapshot) {
    const t = this.#t;
    const line = (who: string, text: string, dropped = false) =>
      html`<dt>${who}</dt>
        <dd>
          <bdi class="own">${excerpt(text, longestShown)}</bdi>
          ${dropped ? html`<span class="soft">${t("handIn.dropped")}</span>` : nothing}
        </dd>`;
    return html`<div class="snapshot">
      <p class="soft">
        ${t("handIn.budget", { budget })}${omitted > 0 ? `. ${t("handIn.omitted", { count: omitted })}` : ""}
      </p>
      <dl>
        ${facts.map(({ text }) => line(t("handIn.fact"), text))}
        ${turns.map(({ role, content, dropped }) => line(t(`handIn.${role}`), content, dropped))}
      </dl>
    </div>`;
  }
}
