import { html, nothing } from "lit";
import { namesOf, type Row } from "../../../lib/lesson/hand-in/table.js";
import { errorSentence } from "../../controller/sandbox/error-sentence.js";
import { passesTests } from "../../controller/sandbox/protocol.js";
import { pythonStatus } from "../../panels/cell/python-status.js";
import { testResults } from "../../panels/cell/test-results.js";
import { type Retest, testedSteps } from "./retest.js";
import { t } from "./translate.js";

function controls(retest: Retest, rows: Row[], label: string) {
  const { progress, failure } = retest;
  return html`<div class="row">
      <button @click=${() => (progress ? retest.stop() : retest.run(rows))}>
        ${progress ? t("retest.stop") : label}
      </button>
      ${progress ? html`<span class="soft">${t("retest.progress", progress)}</span>` : nothing}
    </div>
    ${pythonStatus(retest)}
    ${failure ? html`<p class="bad" role="alert">${errorSentence(retest, failure)}</p>` : nothing}`;
}

/** The numbers of the steps that are ticked, although their code fails the tests now. */
function failingTicks(retest: Retest, { handIn, steps }: Row): number[] {
  const results = retest.results.get(handIn);
  return steps.flatMap(({ step, passed, number }) => {
    const result = results?.get(step.id);
    const isClaimed = passed && step.goals.some(({ tests }) => tests);
    return isClaimed && !(result && passesTests(result)) ? number : [];
  });
}

/** Offers to run the tests of the whole class, and lists the hand-ins that they disagree with. */
export function classRetest(retest: Retest, rows: Row[], open: (row: Row) => void) {
  const done = rows.filter(({ handIn }) => retest.results.has(handIn));
  const waiting = rows.filter(({ handIn }) => !retest.results.has(handIn));
  const failing = done.filter((row) => failingTicks(retest, row).length > 0);
  const counts = { done: done.length, total: rows.length, count: failing.length };
  return html`<section class="card stack tight" aria-labelledby="retest">
    <h3 id="retest">${t("retest.title")}</h3>
    <p class="soft">${t("retest.about")}</p>
    ${controls(retest, waiting.length > 0 ? waiting : rows, t("retest.all"))}
    <p aria-live="polite">
      ${done.length > 0 && !retest.progress ? t(failing.length > 0 ? "retest.disagree" : "retest.agree", counts) : ""}
    </p>
    <ul class="plain">
      ${failing.map((row) => {
        const numbers = failingTicks(retest, row);
        return html`<li>
          <button class="quiet" dir="auto" @click=${() => open(row)}>${namesOf(row)}</button>
          ${t("retest.steps", { count: numbers.length, numbers: numbers.join(", ") })}
        </li>`;
      })}
    </ul>
  </section>`;
}

/** Offers to run the tests of one hand-in, and shows each result as the student saw it. */
export function handInRetest(retest: Retest, row: Row) {
  const tested = testedSteps(row);
  if (tested.length === 0) return nothing;
  const results = tested.map(({ step, number }) => {
    const { error, tests = [] } = retest.results.get(row.handIn)?.get(step.id) ?? {};
    if (!error && tests.length === 0) return nothing;
    return html`<h4>${t("handIn.step", { number, title: step.title })}</h4>
      ${error ? html`<p class="bad own">${errorSentence(retest, error)}</p>` : testResults(retest, tests)}`;
  });
  return html`<section class="stack tight" aria-label=${t("retest.ofOne")}>
    ${controls(retest, [row], t("retest.single"))} ${results}
  </section>`;
}
