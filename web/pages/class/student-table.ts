import { html, nothing } from "lit";
import {
  type Gradebook,
  handedInNothing,
  type Mark,
  marksOf,
  type StudentRow,
} from "../../../lib/lesson/gradebook/gradebook.js";
import { idOf } from "../../../lib/lesson/gradebook/student.js";
import type { Row } from "../../../lib/lesson/hand-in/table.js";
import { noteList } from "./note-list.js";
import { isGraded } from "./row-table.js";
import type { Field, Sorter } from "./sorter.js";
import { t } from "./translate.js";

export const needsLook = (row: StudentRow) => row.notes.length > 0 || marksOf(row).length === 0;

const flag = (text: string) => html`<span class="flag">${text}</span>`;

function markCell(mark: Mark | undefined, open: (row: Row) => unknown) {
  if (!mark) return html`<span role="img" aria-label=${t("gradebook.missing")}>–</span>`;
  const { row, isLate } = mark;
  return html`<button class="quiet" title=${row.file} @click=${() => open(row)}>
      ${t("gradebook.mark", { points: row.score, outOf: row.outOf })}
    </button>
    ${isLate ? flag(t("gradebook.late")) : nothing}`;
}

function totalCell(row: StudentRow, outOf: number) {
  if (marksOf(row).length > 0)
    return html`<strong>${t("gradebook.mark", { points: row.total, outOf })}</strong>`;
  return row.setAside.some(({ lateNames }) => lateNames) ? flag(t("gradebook.late")) : "–";
}

function modeCell(row: StudentRow) {
  const marks = marksOf(row);
  const practised = marks.filter((mark) => !isGraded(mark.row)).length;
  if (marks.length === 0) return "–";
  if (practised === 0) return t("class.graded");
  return flag(practised === marks.length ? t("class.practice") : t("gradebook.somePractice"));
}

function countField(name: string, field: "hints" | "resets"): Field<StudentRow> {
  const count = (row: StudentRow) => marksOf(row).reduce((sum, mark) => sum + mark.row[field], 0);
  const isKnown = (row: StudentRow) =>
    marksOf(row).some((mark) => field === "hints" || isGraded(mark.row));
  return { name, rank: count, cell: (row) => (isKnown(row) ? count(row) : "–") };
}

/** A line for each of `rows`. A mark opens the hand-in behind it. */
export function studentTable(
  { labs, outOf }: Gradebook,
  rows: StudentRow[],
  sorter: Sorter,
  open: (row: Row) => unknown,
) {
  const fields: Field<StudentRow>[] = [
    {
      name: t("gradebook.student"),
      cell: ({ student }) =>
        html`<bdi>${student.name}</bdi> <bdi class="soft">${idOf(student)}</bdi>`,
    },
    {
      name: t("gradebook.total"),
      rank: ({ total }) => total,
      cell: (row) => totalCell(row, outOf),
    },
    ...labs.map(({ lab }, at): Field<StudentRow> => ({
      name: lab.title,
      rank: ({ marks }) => marks[at]?.row.score ?? -1,
      cell: ({ marks }) => markCell(marks[at], open),
    })),
    {
      name: t("class.mode"),
      rank: (row) => -marksOf(row).filter((mark) => !isGraded(mark.row)).length,
      cell: modeCell,
    },
    countField(t("class.hints"), "hints"),
    countField(t("class.resets"), "resets"),
    {
      name: t("gradebook.toCheck"),
      rank: (row) => Number(needsLook(row)),
      cell: (row) =>
        noteList([...(handedInNothing(row) ? [t("gradebook.none")] : []), ...row.notes]),
    },
  ];
  return sorter.table(t("gradebook.title"), fields, rows);
}
