import { html, nothing } from "lit";
import builtInLabs from "virtual:labs";
import type { LabController } from "../../controller/controller.js";
import type { ClearScope } from "../../controller/storage/key-space.js";
import { textsOf } from "./checkpoint-element.js";

export const labTitle = (id: string): string =>
  builtInLabs.find((lab) => lab.id === id)?.title ?? id;

/** The choice between this lab and all labs. It is drawn only if another lab has stored something. */
export function scopeChoice(
  lab: LabController,
  question: string,
  chosen: ClearScope,
  choose: (scope: ClearScope) => void,
) {
  const t = textsOf(lab);
  const others = lab.saved.otherLabs().map(labTitle);
  if (others.length === 0) return nothing;
  const { title } = lab.lesson;
  const option = (scope: ClearScope, text: string) =>
    html`<label class="row">
      <input
        type="radio"
        name="scope"
        .checked=${scope === chosen}
        @change=${() => choose(scope)}
      />
      <span class="grow">${text}</span>
    </label>`;
  return html`<div class="stack tight" role="radiogroup" aria-label=${question}>
    <h3 class="label">${question}</h3>
    ${option("lab", t("clear.thisLab", { title }))}
    ${option("all", t("clear.allLabs", { titles: [title, ...others].join("; ") }))}
  </div>`;
}
