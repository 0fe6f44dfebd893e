import { css, html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { firstUnmet, whyUnmet } from "../panels/guide/unmet-goal.js";
import strings from "../kit/strings/shell.js";
import { element, styled } from "../kit/element.js";
import { LabElement } from "../controller/lab-element.js";
import { noticeOf } from "../kit/notice.js";

/** The footer is always in view. It shows the next goal, the button to go on, and any notice. */
@element("memory-lab-footer")
export class Footer extends LabElement {
  static override styles = [
    styled(),
    css`
      :host {
        flex: none;
      }
      footer {
        display: flex;
        align-items: center;
        gap: 12px;
        padding: 8px 16px;
        border-top: 1px solid var(--line);
        font-size: 14px;
        line-height: 1.3;
      }
      footer.passed {
        background: var(--good-wash);
        color: var(--good);
        font-weight: 600;
      }
      button {
        max-width: 62%;
      }
      /* A long title would make the footer five lines high on a phone. */
      button.quiet {
        display: block;
        flex: none;
        max-width: 35%;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      /* On a phone the goal and its advice would fill a third of the screen. The guide has both. */
      @media (max-width: 480px) {
        span:has(+ .soft) {
          display: none;
        }
        /* The next step's title would be cut off, so only screen readers get it. */
        #next.quiet {
          font-size: 0;
        }
        #next.quiet::after {
          font-size: 14px;
          content: attr(data-short) / "";
        }
      }
      .notice {
        border-radius: 0;
        padding-inline: 16px;
      }
    `,
  ];

  override render() {
    const { messages, options } = this.lab;
    return html`${messages.dialog ? nothing : noticeOf(this.lab)}
      ${options.panel ? nothing : this.#progress()}
      <div
        class="unseen"
        role="log"
        aria-live="polite"
        aria-label=${this.lab.translator(strings)("shell.announcements")}
      >
        ${repeat(
          messages.announcements,
          ({ number }) => number,
          ({ text }) => html`<p>${text}</p>`,
        )}
      </div>`;
  }

  #progress() {
    const { lab } = this;
    const t = lab.translator(strings);
    const next = lab.nextStep;
    const unmet = firstUnmet(lab);
    if (!next && lab.step.goals.length === 0) return nothing;
    return html`<footer class=${lab.passed ? "passed" : ""}>
      <p class="grow">
        ${lab.passed ? html`<span aria-hidden="true">✓</span> ${t("shell.passed")}` : nothing}
        ${unmet ? html`<span>${t("shell.toDo", { todo: unmet.todo })}</span> ${whyUnmet(lab, unmet)}` : nothing}
      </p>
      ${
        lab.passed && lab.showsHandIn
          ? html`<button
              class=${next ? "" : "primary"}
              @click=${() => lab.dispatchEvent(new Event("hand-in-wanted"))}
            >
              ${t("shell.handIn")}
            </button>`
          : nothing
      }
      ${
        next
          ? html`<button
              id="next"
              class=${unmet ? "quiet" : "primary"}
              data-short=${t("shell.skipShort")}
              @click=${() => lab.open(next)}
            >
              ${t(unmet ? "shell.skip" : "shell.next", { title: next.title })}
            </button>`
          : nothing
      }
    </footer>`;
  }
}
