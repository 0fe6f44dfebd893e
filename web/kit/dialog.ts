import { css, html, nothing } from "lit";
import { query } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import strings from "./strings/shell.js";
import { BaseElement, element, styled } from "./element.js";
import { noticeOf } from "./notice.js";

/** The lab's one dialog. The browser traps focus in it, closes it on Escape and restores focus. */
@element("memory-lab-dialog")
export class DialogFrame extends BaseElement {
  static override styles = [
    styled(),
    css`
      dialog {
        width: min(620px, 100vw - 16px);
        max-width: none;
        max-height: calc(100dvh - 24px);
        padding: 0;
        border: 1px solid var(--line);
        border-radius: 14px;
        background: var(--card);
        color: var(--ink);
        box-shadow: var(--shadow);
      }
      dialog[open] {
        display: flex;
        flex-direction: column;
      }
      dialog.wide {
        width: min(1000px, 100vw - 16px);
      }
      dialog::backdrop {
        background: #10141899;
      }
      .top {
        padding: 12px 16px;
        border-bottom: 1px solid var(--line);
      }
      h2 {
        font: 600 20px/1.2 var(--serif);
      }
      .body {
        position: relative;
        padding: 16px;
        overflow: auto;
        outline-offset: -2px;
      }
      .notice {
        border-radius: 0;
      }
    `,
  ];

  @query("dialog") private frame!: HTMLDialogElement;

  protected override updated(): void {
    if (this.lab.messages.dialog && !this.frame.open) this.frame.showModal();
    if (!this.lab.messages.dialog && this.frame.open) this.frame.close();
  }

  override render() {
    const { messages } = this.lab;
    const { dialog } = messages;
    const t = this.lab.translator(strings);
    // The "close" event comes late, and by then another dialog may have been opened.
    const closed = () => this.frame.open || messages.close();
    return html`<dialog
        class=${dialog?.wide ? "wide" : ""}
        aria-labelledby="title"
        @close=${closed}
      >
        ${
          dialog
            ? html`<div class="top row">
                  <h2 id="title" class="grow">${dialog.title}</h2>
                  <button @click=${() => messages.close()}>${t("shell.close")}</button>
                </div>
                <div class="body" tabindex="0">${keyed(dialog, dialog.body())}</div>
                ${noticeOf(this.lab)}`
            : nothing
        }
      </dialog>
      ${[...messages.tasks.values()].map(({ view }) => view)}`;
  }
}
