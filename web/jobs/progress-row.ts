import { html, nothing } from "lit";
import type { Task } from "./task.js";

/** A bar for the task, and the button that cancels it. */
export function progressRow({ label, progress, end }: Task, cancel: string, count?: string) {
  return html`<div class="row">
    <progress
      class="grow"
      aria-label=${label}
      max=${progress?.total ?? nothing}
      value=${progress?.done ?? nothing}
    ></progress>
    ${count ? html`<span class="soft">${count}</span>` : nothing}
    <button @click=${end}>${cancel}</button>
  </div>`;
}
