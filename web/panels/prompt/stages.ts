import { html, nothing } from "lit";
import type { Trace } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import strings from "../../kit/strings/prompt.js";
import { droppedTurns, stages } from "../../controller/prompt-view.js";

/** Previous and Next, which walk one exchange through its five stages. */
export function stagesOf(lab: LabController, trace: Trace) {
  const { view } = lab;
  const t = lab.translator(strings);
  const at = stages.indexOf(view.stage);
  const move = (label: string, by: number) => {
    const stage = stages[at + by];
    return html`<button aria-disabled=${!stage} @click=${() => stage && view.walkTo(stage)}>
      ${label}
    </button>`;
  };
  const figures = {
    ...trace.loaded,
    kept: trace.loaded.turns - droppedTurns(trace),
    recalled: trace.recall.hits.length,
    total: trace.tokens.total,
  };
  return html`<div class="stack tight" role="group" aria-label=${t("prompt.stages")}>
    <div class="stages row">
      <ol class="plain">
        ${stages.map(
          (stage, index) =>
            html`<li>
              <button
                class=${index <= at ? "reached" : ""}
                aria-current=${index === at ? "step" : nothing}
                @click=${() => view.walkTo(stage)}
              >
                ${t(`stage.${stage}`)}
              </button>
            </li>`,
        )}
      </ol>
    </div>
    <div class="walk row">
      <p class="grow soft" aria-live="polite">${t(`stage.${view.stage}.says`, figures)}</p>
      ${move(t("prompt.previous"), -1)} ${move(t("prompt.forward"), 1)}
    </div>
  </div>`;
}
