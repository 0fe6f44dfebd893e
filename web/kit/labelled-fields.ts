import { html } from "lit";
import { live } from "lit/directives/live.js";
import { valueOf } from "./fields.js";

/** A labelled list of choices, each a value and its wording. */
export function choiceField<Value extends string>(
  label: string,
  chosen: Value,
  choices: (readonly [Value, string])[],
  choose: (value: Value) => unknown,
) {
  return html`<label class="field grow">
    <span>${label}</span>
    <select @change=${(event: Event) => choose(valueOf(event) as Value)}>
      ${choices.map(
        ([value, words]) =>
          html`<option value=${value} .selected=${live(value === chosen)}>${words}</option>`,
      )}
    </select>
  </label>`;
}

/** A labelled box that reports every keystroke. */
export function textField(
  label: string,
  value: string,
  take: (value: string) => unknown,
  type: "text" | "search" | "date" | "number" = "text",
) {
  return html`<label class="field grow">
    <span>${label}</span>
    <input
      type=${type}
      step="any"
      dir="auto"
      .value=${value}
      @input=${(event: Event) => take(valueOf(event))}
    />
  </label>`;
}
