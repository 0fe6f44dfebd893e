import { html, nothing } from "lit";
import strings from "./strings/shell.js";
import type { LabContext } from "./lab-context.js";

/**
 * Draws the current notice. It stays until it is dismissed or replaced, so that nobody is hurried.
 */
export function noticeOf(lab: LabContext) {
  const t = lab.translator(strings);
  const { notice } = lab.messages;
  const dismiss = () => lab.messages.notify(undefined);
  const undo = async () => {
    dismiss();
    try {
      await notice?.undo?.();
    } catch (error) {
      lab.messages.fail(error);
    }
  };
  return html`<div role="status">
    ${
      notice
        ? html`<div class="notice row ${notice.isError ? "bad" : "warn"}">
            <div class="grow">
              <p role=${notice.isError ? "alert" : nothing}>${notice.text}</p>
              ${notice.details}
            </div>
            ${notice.undo ? html`<button class="quiet" @click=${undo}>${t("shell.undo")}</button>` : nothing}
            <button class="quiet" @click=${dismiss}>${t("shell.dismiss")}</button>
          </div>`
        : nothing
    }
  </div>`;
}
