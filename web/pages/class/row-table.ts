import { html } from "lit";
import { outcomes } from "../../../lib/lesson/hand-in/check.js";
import { modeOf } from "../../../lib/lesson/hand-in/format.js";
import {
  type ClassTable,
  namesOf,
  type Row,
  type Tally,
} from "../../../lib/lesson/hand-in/table.js";
import { noteList } from "./note-list.js";
import { outcomeMark } from "./outcome-mark.js";
import type { Field, Sorter } from "./sorter.js";
import { t } from "./translate.js";

const fraction = ({ right, answered }: Tally) => (answered > 0 ? `${right}/${answered}` : "–");

function claimCell({ handIn: { score: claim }, score, outOf }: Row) {
  const text = `${claim.passed}/${claim.total}`;
  const agrees = claim.passed === score && claim.total === outOf;
  return agrees ? text : html`<strong class="differs">≠&nbsp;${text}</strong>`;
}

/** Only graded work keeps a count of its resets. */
export const isGraded = ({ handIn }: Row) => modeOf(handIn) === "graded";

const modeCell = (row: Row) =>
  isGraded(row) ? t("class.graded") : html`<span class="flag">${t("class.practice")}</span>`;

function stepField(name: string, number: number, index: number): Field<Row> {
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

function fieldsOf({ columns }: ClassTable): Field<Row>[] {
  return [
    {
      name: t("class.score"),
      rank: (row) => row.score,
      cell: (row) => html`<strong>${row.score}/${row.outOf}</strong>`,
    },
    { name: t("class.claimed"), rank: (row) => row.handIn.score.passed, cell: claimCell },
    ...columns.map(({ number, step }, index) =>
      stepField(t("handIn.step", { number, title: step.title }), number, index),
    ),
    { name: t("class.mode"), rank: (row) => Number(isGraded(row)), cell: modeCell },
    { name: t("class.hints"), rank: (row) => row.hints, cell: (row) => row.hints },
    {
      name: t("class.resets"),
      rank: (row) => row.resets,
      cell: (row) => (isGraded(row) ? row.resets : "–"),
    },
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
    { name: t("class.notes"), rank: (row) => row.notes.length, cell: (row) => noteList(row.notes) },
  ];
}

/** A line for each of `rows`. A name opens that hand-in. */
export function rowTable(table: ClassTable, rows: Row[], sorter: Sorter, open: (row: Row) => void) {
  const names: Field<Row> = {
    name: t("class.names"),
    cell: (row) =>
      html`<button class="quiet" dir="auto" @click=${() => open(row)}>${namesOf(row)}</button>`,
  };
  return sorter.table(t("class.rows"), [names, ...fieldsOf(table)], rows);
}
