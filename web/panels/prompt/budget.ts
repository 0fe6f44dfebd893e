import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { memoize } from "../../../lib/lesson/memoize.js";
import type { LabController } from "../../controller/controller.js";
import { valueOf } from "../../kit/fields.js";
import strings from "../../kit/strings/prompt.js";
import type { Shown } from "../../controller/prompt-view.js";

const shortestScale = 120;

const historyTokens = memoize(({ shortTerm }) =>
  shortTerm.runs().reduce((sum, run) => sum + run.tokens, 0),
);

/**
 * The slider's range covers the whole history. It ignores the current value, so it is stable in a
 * drag.
 */
function scaleEnd(lab: LabController): number {
  const { tokenBudget } = lab.agent.settings;
  return Math.max(shortestScale, tokenBudget, Math.ceil((historyTokens(lab.agent) + 1) / 40) * 40);
}

const isBudget = (text: string) => /^\d{1,9}$/.test(text);

function slider(lab: LabController) {
  const { view } = lab;
  const t = lab.translator(strings);
  const drag = (event: Event) =>
    isBudget(valueOf(event)) && view.dragBudget(Number(valueOf(event)));
  const drop = (event: Event) => {
    if (isBudget(valueOf(event))) return view.setBudget(Number(valueOf(event)));
    view.draggedBudget = undefined;
    lab.messages.notify({ text: t("prompt.budgetInvalid"), isError: true });
  };
  // A typed number counts at once, since a number box fires "change" only when it is left.
  const type = (event: Event) => isBudget(valueOf(event)) && drop(event);
  return html`<div class="row">
    <label for="budget">${t("prompt.budget")}</label>
    <input
      id="budget"
      type="range"
      min="0"
      max=${scaleEnd(lab)}
      .value=${live(String(view.budget))}
      @input=${drag}
      @change=${drop}
    />
    <input
      type="number"
      min="0"
      aria-label=${t("prompt.budgetNumber")}
      .value=${live(String(view.budget))}
      @input=${type}
      @change=${(event: Event) => isBudget(valueOf(event)) || drop(event)}
    />
  </div>`;
}

/** The budget slider, and a bar of how much of the budget the window fills. */
export function budgetOf(lab: LabController, { trace, problem }: Shown) {
  if (!lab.shows("budget")) return nothing;
  const used = trace.tokens.history;
  const figures = { used, budget: trace.tokenBudget, all: trace.loaded.tokens };
  const share = Math.min(1, used / Math.max(1, trace.tokenBudget));
  return html`<div class="budget stack tight">
    ${slider(lab)}
    <div class="meter" aria-hidden="true"><div .style=${`width: ${100 * share}%`}></div></div>
    <p class="soft" ?hidden=${Boolean(problem)}>
      ${lab.translator(strings)("prompt.budgetUse", figures)}
    </p>
  </div>`;
}
