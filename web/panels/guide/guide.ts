import { html, nothing } from "lit";
import { query } from "lit/decorators.js";
import { printed } from "../../../lib/lesson/printed.js";

import { addStyles, element, styled } from "../../kit/element.js";
import { LabElement } from "../../controller/lab-element.js";
import { drawnAt } from "../../controller/plugins.js";
import strings from "../../kit/strings/guide.js";
import { blockOf } from "./blocks.js";
import styles from "./guide.css?inline";
import { modeButton } from "./mode-button.js";
import { taskParts } from "./task-parts.js";
import { focusedIn } from "../../kit/composed-tree.js";
import { reveal, revealResult } from "../../kit/reveal.js";
import { openTerm } from "../../kit/reference.js";

/** The open step: its text, its prediction, what it prints and its check. */
@element("memory-lab-guide")
export class Guide extends LabElement {
  static override styles = styled(styles);

  @query("h2") private heading!: HTMLElement;
  @query(".afterwards") private afterwards?: HTMLElement;
  @query(".output") private output?: HTMLElement;
  #wasPassed?: boolean;

  protected override willUpdate(): void {
    if (taskParts.loaded) addStyles(this, taskParts.loaded.styles);
  }

  protected override firstUpdated(): void {
    // Focus moves only when the student changes step. On load, it belongs to the host page.
    if (this.lab.hasMoved) this.heading.focus({ preventScroll: true });
  }

  protected override updated(): void {
    if (this.lab.passed && this.#wasPassed === false)
      requestAnimationFrame(() => this.#revealConclusion());
    this.#wasPassed = this.lab.passed;
  }

  override render() {
    const { lab } = this;
    const { step } = lab;
    const t = lab.translator(strings);
    const lines = printed(step.prints, lab.agent, () => lab.view.next);
    const afterwards = lab.passed ? step.afterwards : [];
    // The page meets the goal "deps" by itself, so that one gives the student nothing to do.
    const hasGoal = step.goals.some(({ did }) => did !== "deps");
    const isTask = hasGoal || step.controls.length > 0 || step.hints.length > 0;
    return html`<section class="stack" aria-label=${t("guide.title")} @click=${this.#onClick}>
      <div>
        ${modeButton(lab)}
        <p class="label">${this.#place()}</p>
        <h2 tabindex="-1">${step.title}</h2>
      </div>
      ${step.predict ? taskParts.needed.predictionOf(lab, step.predict) : nothing}
      ${step.body.map((block) => blockOf(lab, block))}
      ${lab.shows("settings") ? html`<memory-lab-settings class="card" .lab=${lab}></memory-lab-settings>` : nothing}
      ${
        lines.length > 0
          ? html`<pre class="output" role="group" aria-label=${t("guide.output")}>
${lines.map((line) => html`<samp>${line}</samp>`)}</pre>`
          : nothing
      }
      ${
        afterwards.length > 0
          ? html`<div class="afterwards stack">
              ${afterwards.map((block) => blockOf(lab, block))}
            </div>`
          : nothing
      }
      ${isTask ? taskParts.needed.checklistOf(lab) : nothing}
      <div class="end" data-before-prediction>${drawnAt("afterStep", lab)}</div>
    </section>`;
  }

  #place(): string {
    const { lesson, step, steps } = this.lab;
    const t = this.lab.translator(strings);
    const number = lesson.steps.indexOf(step) + 1;
    if (number === 0) return lesson.title;
    // A step keeps its number in a subset, since lessons and instructors refer to it by that.
    const whole = lesson.steps.every((own) => steps.includes(own));
    const place = t(whole ? "guide.place" : "guide.number", { number, total: lesson.steps.length });
    return [place, step.part ?? lesson.title, step.optional && t("guide.optional")]
      .filter(Boolean)
      .join(" · ");
  }

  /** Brings the step's conclusion into view, with the lines that it printed if they fit. */
  #revealConclusion(): void {
    const { lab, afterwards, output } = this;
    if (!afterwards || lab.step.controls.length === 0) return;
    const pressed = focusedIn(this.shadowRoot);
    if (output) reveal(output);
    // A cell or a widget draws its own result under the pressed button, and that must stay in view.
    if (pressed && (lab.cell.result || !lab.shows("chat"))) {
      reveal(afterwards);
      reveal(pressed);
    } else revealResult(afterwards);
  }

  #onClick(event: Event): void {
    const term = (event.target as Element).closest<HTMLElement>("[data-term]")?.dataset.term;
    if (term !== undefined) openTerm(this.lab, Number(term));
  }
}
