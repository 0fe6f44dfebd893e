/** The files that Canvas and Moodle import. docs/gradebook.md lists the rules that they meet. */
import { stringify } from "csv-stringify/browser/esm/sync";
import { groupBy } from "../group-by.js";
import { modeOf } from "../hand-in/format.js";
import { type Gradebook, marksOf, type StudentRow } from "./gradebook.js";
import { folded } from "../hand-in/names.js";
import { idOf, labelOf, type Student } from "./student.js";

export type Lms = "canvas" | "moodle";

export interface LmsFile {
  csv: string;
  /** How many students it grades. */
  count: number;
  /** Those who have a mark, but whom the LMS could not identify from this file. */
  leftOut: StudentRow[];
  /** How to import it, and what its grades are out of. */
  advice: string;
}

type Cell = string | number | undefined;

interface Layout {
  head: Cell[][];
  identifies(student: Student): unknown;
  line(student: Student, grade: number): Cell[];
  /** What the LMS's assignment is out of, if the roster says so. */
  maximum?: number;
  advice: string;
}

function canvasLayout({ roster, outOf, rows }: Gradebook, column: string): Layout {
  if (/(Current|Final|Override) (Score|Points|Grade|Status)/.test(column)) {
    throw new Error(`Canvas ignores a column named "${column}". Choose another name.`);
  }
  const fitting = (roster?.assignments ?? []).filter(({ heading, title }) =>
    [heading, title].map(folded).includes(folded(column)),
  );
  if (fitting.length > 1) {
    const headings = fitting.map(({ heading }) => `"${heading}"`).join(" or ");
    throw new Error(`Canvas has several assignments named "${column}". Write ${headings}.`);
  }
  const { heading = column, points } = fitting[0] ?? {};
  const isNew = roster?.kind === "canvas" && fitting.length === 0;
  const warning = " The roster has no assignment with that name, so Canvas will make a new one.";
  const namesakes = groupBy(rows, ({ student }) => [student.name]);
  const isOnly = ({ name }: Student) => namesakes.get(name)?.length === 1;
  return {
    head: [
      ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", heading],
      ["Points Possible", "", "", "", "", points ?? outOf],
    ],
    // Without an id, Canvas takes the first student of that name. Only a roster shows that to be safe.
    identifies: (student) => student.canvasId ?? (roster && (idOf(student) ?? isOnly(student))),
    line(student, grade) {
      const { canvasId, idNumber, login, email, section } = student;
      // If Canvas does not know a namesake's id, it must ask, and not fall back on the name.
      const name = canvasId || isOnly(student) ? student.name : labelOf(student);
      return [name, canvasId, idNumber, login ?? email, section, grade];
    },
    maximum: points,
    advice: `In Canvas, open Grades and choose Import. The column is “${heading}”.${isNew ? warning : ""}`,
  };
}

function worksheetLayout({ roster, outOf, moodleScope }: Gradebook): Layout {
  const maximum = roster?.maximum;
  const assignment = moodleScope
    ? `the assignment that ${moodleScope} came from`
    : "the assignment";
  return {
    head: [
      [
        "Identifier",
        "Full name",
        "Email address",
        "Grade",
        "Maximum Grade",
        "Last modified (grade)",
      ],
    ],
    identifies: ({ participant }) => participant,
    line: ({ participant = "", name, email, gradedAt }, grade) => [
      `Participant ${participant}`,
      name,
      email,
      grade,
      maximum ?? outOf,
      gradedAt === "-" ? "" : gradedAt,
    ],
    maximum,
    advice: `In Moodle, open ${assignment} and choose Upload grading worksheet.`,
  };
}

/** Moodle's own gradebook finds users by one column, so this is the one that most students have. */
function gradeImportLayout({ rows }: Gradebook, column: string): Layout | undefined {
  const ids = [
    ["email", "Email address"],
    ["idNumber", "ID number"],
    ["login", "Username"],
  ] as const;
  const count = (field: keyof Student) => rows.filter(({ student }) => student[field]).length;
  const [most] = ids.filter(([field]) => count(field) > 0).sort(([a], [b]) => count(b) - count(a));
  if (!most) return undefined;
  const [field, heading] = most;
  return {
    head: [["Full name", heading, column]],
    identifies: (student) => student[field],
    line: (student, grade) => [student.name, student[field], grade],
    advice: `In Moodle, open Grades and choose Import. Identify users by “${heading}”.`,
  };
}

function layoutFor(lms: Lms, book: Gradebook, column: string): Layout {
  if (lms === "canvas") return canvasLayout(book, column);
  const fromList = book.roster?.kind === "moodle" ? undefined : gradeImportLayout(book, column);
  return fromList ?? worksheetLayout(book);
}

export const rosterAdvice: Record<Lms, string> = {
  canvas: "Give the export of Canvas's gradebook as the roster.",
  moodle: "Give Moodle's grading worksheet, or a list with email addresses, as the roster.",
};

const defaultColumn = "Memory Lab";

/** An LMS's file has no place for the mode, so the instructor is told before they import it. */
function practiceNotice(rows: StudentRow[]): string {
  const { length } = rows.filter((one) =>
    marksOf(one).some(({ row }) => modeOf(row.handIn) === "practice"),
  );
  return length > 0 ? ` Work from practice mode is in ${length} of the ${rows.length} grades.` : "";
}

/** A student who handed in nothing gets no line, because an empty cell would erase their grade. */
export function lmsFileOf(lms: Lms, book: Gradebook, column = ""): LmsFile {
  const layout = layoutFor(lms, book, column.trim() || defaultColumn);
  const marked = book.rows.filter((row) => marksOf(row).length > 0);
  const leftOut = marked.filter(({ student }) => !layout.identifies(student));
  const rows = marked.filter(({ student }) => layout.identifies(student));
  if (rows.length === 0) {
    throw new Error(
      `No hand-in belongs to a student whom the LMS can identify. ${rosterAdvice[lms]}`,
    );
  }
  const { outOf } = book;
  const { maximum = outOf } = layout;
  const gradeOf = (total: number) => Math.round((100 * total * maximum) / (outOf || 1)) / 100;
  const lines = rows.map(({ student, total }) => layout.line(student, gradeOf(total)));
  const scale =
    maximum === outOf ? `are out of ${outOf}` : `are scaled from ${outOf} to ${maximum} points`;
  return {
    csv: stringify([...layout.head, ...lines], {
      record_delimiter: "windows",
      escape_formulas: true,
    }),
    count: rows.length,
    leftOut,
    advice: `${layout.advice} The grades ${scale}.${practiceNotice(rows)}`,
  };
}
