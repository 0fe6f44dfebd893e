import { html, nothing } from "lit";
import { type Shortfall, shortfall } from "../../lesson/goals.js";
import type { LabController } from "../shell/controller.js";
import strings from "../strings/guide.js";
import { lessonText } from "./reference.js";
import { showSolution } from "./solution.js";

const isKey = (key: string): key is keyof typeof strings => key in strings;

function inWords(lab: LabController, { reason, slots = {} }: Shortfall): string {
  if (reason === "untried") return "";
  const t = lab.translator(strings);
  const worded = Object.entries(slots).map(([slot, value]) => {
    const key = `missing.word.${value}`;
    return [slot, isKey(key) ? t(key) : value] as const;
  });
  return t(`missing.${reason}`, Object.fromEntries(worded));
}

function goals(lab: LabController) {
  const t = lab.translator(strings);
  const { progress, record } = lab.work;
  const begun = lab.step.id in record.steps;
  const first = lab.step.goals.findIndex((_, index) => !progress.met[index]);
  return lab.step.goals.map((goal, index) => {
    const met = Boolean(progress.met[index]);
    const missing = begun && index === first ? shortfall(goal, lab.agent) : undefined;
    return html`<li class=${met ? "met" : ""}>
      <span class="box" aria-hidden="true">${met ? "✓" : ""}</span>
      <span>
        <span class="unseen">${t(met ? "guide.done" : "guide.todo")}</span> ${goal.todo}
        ${missing ? html`<span class="soft">${inWords(lab, missing)}</span>` : nothing}
      </span>
    </li>`;
  });
}

/** One button climbs the ladder: each hint in turn, and then "Show me". */
function nextHelp(lab: LabController) {
  const t = lab.translator(strings);
  const { progress } = lab.work;
  const hintsLeft = progress.hints < lab.step.hints.length;
  if (lab.passed || (!hintsLeft && lab.step.solution.length === 0)) return nothing;
  const label = hintsLeft
    ? progress.hints === 0
      ? "guide.hint"
      : "guide.anotherHint"
    : "guide.showMe";
  const help = () => (hintsLeft ? lab.act(() => progress.hints++) : showSolution(lab));
  return html`<button @click=${help}>${t(label)}</button>`;
}

/** The step's goals, what is still missing, and the ways to get unstuck. */
export function checklistOf(lab: LabController) {
  const t = lab.translator(strings);
  const hints = lab.passed ? [] : lab.step.hints.slice(0, lab.work.progress.hints);
  return html`<section class="check stack tight" aria-label=${t("guide.goals")}>
    ${
      lab.step.goals.length > 0
        ? html`<h3 class="label">${t("guide.goals")}</h3>
            <ul class="plain stack tight">
              ${goals(lab)}
            </ul>`
        : nothing
    }
    <div class="hints stack tight" aria-live="polite">
      ${hints.map((hint) => html`<div class="warn">${lessonText(hint)}</div>`)}
    </div>
    <div class="row">
      ${nextHelp(lab)}
      <button class="quiet" @click=${() => lab.resetStep()}>${t("guide.reset")}</button>
    </div>
  </section>`;
}
