import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { outcomes } from "../../../lib/lesson/hand-in/check.js";
import {
  byNames,
  type ClassTable,
  namesOf,
  type Row,
  type Tally,
} from "../../../lib/lesson/hand-in/table.js";
import { outcomeMark } from "./outcome-mark.js";
import { t } from "./translate.js";

export interface Sorting {
  /** The full name of the column. */
  by: string;
  descending: boolean;
}

interface Field {
  name: string;
  /** Shown in place of a long name. */
  short?: string;
  rank(row: Row): number;
  cell(row: Row): unknown;
}

const fraction = ({ right, answered }: Tally) => (answered > 0 ? `${right}/${answered}` : "–");

function claimCell({ handIn: { score: claim }, score, counted }: Row) {
  const text = `${claim.passed}/${claim.total}`;
  const agrees = claim.passed === score && claim.total === counted.length;
  return agrees ? text : html`<strong class="differs">≠&nbsp;${text}</strong>`;
}

function stepField(name: string, number: number, index: number): Field {
  const outcomeOf = (row: Row) => row.counted[index]?.outcome ?? "unopened";
  return {
    name,
    short: String(number),
    rank: (row) => -outcomes.indexOf(outcomeOf(row)),
    cell(row) {
      const outcome = outcomeOf(row);
      const meaning = t(`handIn.${outcome}`);
      return html`<span class="mark ${outcome}" role="img" aria-label=${meaning} title=${meaning}
        >${outcomeMark[outcome]}</span
      >`;
    },
  };
}

function fieldsOf({ columns }: ClassTable): Field[] {
  return [
    {
      name: t("class.score"),
      rank: (row) => row.score,
      cell: (row) => html`<strong>${row.score}/${row.counted.length}</strong>`,
    },
    { name: t("class.claimed"), rank: (row) => row.handIn.score.passed, cell: claimCell },
    ...columns.map(({ number, step }, index) =>
      stepField(t("handIn.step", { number, title: step.title }), number, index),
    ),
    { name: t("class.hints"), rank: (row) => row.hints, cell: (row) => row.hints },
    {
      name: t("class.predictions"),
      rank: (row) => row.predictions.right,
      cell: (row) => fraction(row.predictions),
    },
    {
      name: t("class.selfCheck"),
      rank: (row) => row.selfCheck.right,
      cell: (row) => fraction(row.selfCheck),
    },
    { name: t("class.notes"), rank: (row) => row.notes.length, cell: (row) => row.notes.join(" ") },
  ];
}

interface Handlers {
  sort(sorting: Sorting): void;
  open(row: Row): void;
}

/** A line for each of `rows`. A heading sorts by its column, and a name opens that hand-in. */
export function rowTable(
  table: ClassTable,
  rows: Row[],
  { by, descending }: Sorting,
  on: Handlers,
) {
  const fields = fieldsOf(table);
  const chosen = fields.find(({ name }) => name === by);
  const compare = chosen ? (a: Row, b: Row) => chosen.rank(a) - chosen.rank(b) : byNames;
  const sorted = [...rows].sort((a, b) => (descending ? compare(b, a) : compare(a, b)));
  const heading = ({ name, short = name }: Pick<Field, "name" | "short">) =>
    html`<th
      scope="col"
      aria-sort=${name === by ? (descending ? "descending" : "ascending") : nothing}
    >
      <button
        class="quiet"
        aria-label=${name}
        title=${name}
        @click=${() => on.sort({ by: name, descending: name === by && !descending })}
      >
        ${short}
      </button>
    </th>`;
  return html`<table class="rows" aria-label=${t("class.rows")}>
    <thead>
      <tr>
        ${heading({ name: t("class.names") })} ${fields.map(heading)}
      </tr>
    </thead>
    <tbody>
      ${repeat(
        sorted,
        (row) => row.handIn,
        (row) =>
          html`<tr>
            <th scope="row">
              <button class="quiet" dir="auto" @click=${() => on.open(row)}>${namesOf(row)}</button>
            </th>
            ${fields.map((field) => html`<td>${field.cell(row)}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}
