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

/** Takes the number once it has been typed. An empty box gives undefined. */
export function numberField(
  label: string,
  value: number | undefined,
  take: (value: number | undefined) => void,
  { step = 1, placeholder = "" } = {},
) {
  const changed = (event: Event) => take(valueOf(event) === "" ? undefined : +valueOf(event));
  return html`<label class="field grow">
    <span>${label}</span>
    <input
      type="number"
      min="0"
      step=${step}
      placeholder=${placeholder}
      .value=${String(value ?? "")}
      @change=${changed}
    />
  </label>`;
}
