import { html, svg } from "lit";
import type { Outcome } from "../../../lib/lesson/hand-in/check.js";
import {
  type ClassTable,
  type Column,
  hardestStep,
  stuckAt,
} from "../../../lib/lesson/hand-in/table.js";
import { outcomeMark } from "./outcome-mark.js";
import { t } from "./translate.js";

/** Trouble comes first, so that it lines up at the edge and can be compared from step to step. */
const order: Outcome[] = ["stuck", "shown", "hints", "alone", "unopened"];
const narrowestLabelled = 5;

function bar({ counts }: Column, total: number) {
  let end = 0;
  const parts = order.map((outcome) => {
    const width = (100 * counts[outcome]) / total;
    const start = end;
    end += width;
    return svg`<g class=${outcome}>
      <rect x="${start}%" width="${width}%" height="100%"></rect>
      <text x="${start + width / 2}%" y="50%">${width < narrowestLabelled ? "" : outcomeMark[outcome]}</text>
    </g>`;
  });
  return html`<svg>${parts}</svg>`;
}

/** Where the class got stuck: a sentence, a bar for each step, and the same as a table. */
export function stuckChart(table: ClassTable) {
  const { columns, rows } = table;
  const hardest = hardestStep(table);
  const finding = hardest
    ? t("class.hardest", {
        number: hardest.number,
        title: hardest.step.title,
        count: stuckAt(hardest),
        total: rows.length,
      })
    : t("class.noneStuck");
  return html`<section class="card stack" aria-labelledby="stuck">
    <div>
      <h3 id="stuck">${t("class.stuck")}</h3>
      <p>${finding}</p>
    </div>
    <div class="beside">
      <div class="chart" role="img" aria-label=${t("class.chart")}>
        <div class="row legend soft">
          ${order.map(
            (outcome) =>
              html`<span
                ><span class="mark ${outcome}">${outcomeMark[outcome]}</span>
                ${t(`handIn.${outcome}`)}</span
              >`,
          )}
        </div>
        ${columns.map((column) => html`<span>${column.number} ${column.step.title}</span>${bar(column, rows.length)}`)}
      </div>
      <div class="scrolls" role="group" aria-labelledby="stuck" tabindex="0">
        <table class="counts" aria-labelledby="stuck">
          <thead>
            <tr>
              <th scope="col">${t("class.step")}</th>
              ${order.map((outcome) => html`<th scope="col">${t(`handIn.${outcome}`)}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${columns.map(
              ({ number, step, counts }) =>
                html`<tr>
                  <th scope="row">${number} ${step.title}</th>
                  ${order.map((outcome) => html`<td>${counts[outcome]}</td>`)}
                </tr>`,
            )}
          </tbody>
        </table>
      </div>
    </div>
  </section>`;
}
