import { aligned } from "../hand-in/text-table.js";
import { whyUnmatched } from "./credit.js";
import { type Gradebook, handedInNothing, type Mark, marksOf } from "./gradebook.js";
import { labelOf } from "./student.js";

export const unmatchedLines = ({ unmatched }: Gradebook): string[] =>
  unmatched.map((one) => {
    const files = [...new Set(one.rows.map(({ file }) => file))].join(", ");
    return `Not matched: ${one.name}, in ${files}. ${whyUnmatched(one)}`;
  });

/** What an LMS's file cannot say about the students in it. */
export function remarkLines({ rows }: Gradebook): string[] {
  return rows.flatMap((row) => {
    const marks = marksOf(row);
    const late = marks.filter(({ isLate }) => isLate).map(({ row }) => row.lab.id);
    const remarks = [
      ...(handedInNothing(row) ? ["No hand-in was found."] : []),
      ...(late.length > 0 ? [`Late, and counted: ${late.join(", ")}.`] : []),
      ...row.notes,
    ];
    return remarks.length > 0 ? `${labelOf(row.student)}: ${remarks.join(" ")}` : [];
  });
}

const cellOf = (mark: Mark | undefined) =>
  mark ? `${mark.row.score}${mark.isLate ? " late" : ""}` : "-";

/** The students' totals for a terminal. */
export function gradebookLines(book: Gradebook): string[] {
  const { labs, rows, outOf } = book;
  const [top = "", ...body] = aligned([
    ["Total", ...labs.map(({ lab }) => lab.id), "Student"],
    ...rows.map(({ student, marks, total }) => [
      `${total} of ${outOf}`,
      ...marks.map(cellOf),
      labelOf(student),
    ]),
  ]);
  return [
    `Students: ${rows.length}`,
    "",
    top,
    ...rows.flatMap(({ notes }, at) => [body[at] ?? "", ...notes.map((note) => `    ! ${note}`)]),
    ...unmatchedLines(book),
    "",
  ];
}
