import { html } from "lit";
import type { LabController } from "../../controller/controller.js";
import { draftBox } from "../../kit/draft-box.js";

interface NumberSetting {
  /** The name under which its draft is saved. */
  name: string;
  label: string;
  value: number | undefined;
  /** An empty box gives undefined. */
  take: (value: number | undefined) => void;
  step?: number;
  placeholder?: string;
}

/** The number is taken only when its box is left, since a cap of 1 on the way to 10 would do harm. */
export function numberField(
  lab: LabController,
  { name, label, value, take, step = 1, placeholder = "" }: NumberSetting,
) {
  const draft = lab.drafts.field(name, {
    text: String(value ?? ""),
    apply: (text) => take(text === "" ? undefined : Number(text)),
    when: "left",
  });
  return html`<label class="field grow">
    <span>${label}</span>
    <input type="number" min="0" step=${step} placeholder=${placeholder} ${draftBox(draft)} />
  </label>`;
}
