import { css, html, LitElement } from "lit";
import { query } from "lit/decorators.js";
import { element, styled } from "../kit/element.js";
import { progressRow } from "./progress-row.js";
import type { Task } from "./task.js";

/** Shows a task over the page, so that nothing else changes the work until the task has ended. */
@element("memory-lab-progress")
export class ProgressDialog extends LitElement {
  static override styles = [
    styled(),
    css`
      dialog {
        width: min(420px, 100vw - 16px);
        padding: 16px;
        border: 1px solid var(--line);
        border-radius: 14px;
        background: var(--card);
        color: var(--ink);
        box-shadow: var(--shadow);
      }
      dialog::backdrop {
        background: #10141866;
      }
      progress {
        accent-color: var(--accent);
      }
    `,
  ];

  task!: Task;
  cancel = "";
  @query("dialog") private frame!: HTMLDialogElement;

  protected override firstUpdated(): void {
    const { task, frame } = this;
    if (task.signal.aborted) return;
    task.onProgress = () => this.requestUpdate();
    // The dialog is closed before it is removed, so that the browser gives the focus back.
    task.signal.addEventListener("abort", () => frame.close());
    frame.showModal();
  }

  override render() {
    return html`<dialog role="alertdialog" aria-labelledby="label" @close=${this.task.end}>
      <div class="stack tight">
        <p id="label">${this.task.label}</p>
        ${progressRow(this.task, this.cancel)}
      </div>
    </dialog>`;
  }
}
