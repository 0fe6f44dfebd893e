import { groupBy } from "../group-by.js";
import type { SetAside } from "../hand-in/gather.js";
import { type ClassTable, collator, type Row } from "../hand-in/table.js";
import { chooseAmong } from "./choice.js";
import { ClassList } from "./class-list.js";
import { creditsFor, type Unmatched } from "./credit.js";
import { lateTest } from "./late.js";
import type { Roster } from "./roster.js";
import type { Student } from "./student.js";

/** The hand-in that counts for one student in one lab. */
export interface Mark {
  row: Row;
  isLate: boolean;
}

export interface StudentRow {
  student: Student;
  /** There is one place for each of the gradebook's labs. It is empty if nothing was handed in. */
  marks: (Mark | undefined)[];
  total: number;
  /** Their files that were set aside. It is empty if they have a mark in every lab. */
  setAside: SetAside[];
  /** What the instructor may want to look at before the total is used. */
  notes: string[];
}

export interface Gradebook {
  labs: ClassTable[];
  outOf: number;
  rows: StudentRow[];
  unmatched: Unmatched[];
  roster?: Roster;
  moodleScope?: string;
}

const sum = (numbers: number[]): number => numbers.reduce((all, one) => all + one, 0);

export const marksOf = ({ marks }: StudentRow): Mark[] => marks.flatMap((mark) => mark ?? []);

export const handedInNothing = (row: StudentRow): boolean =>
  marksOf(row).length === 0 && row.setAside.length === 0;

export const inCourseOrder = (tables: ClassTable[]): ClassTable[] =>
  tables.toSorted(({ lab: a }, { lab: b }) => (a.order ?? 0) - (b.order ?? 0));

/** One row for each student, with the hand-in that counts for them in each lab. */
export function gradebookOf(
  tables: ClassTable[],
  roster?: Roster,
  choices?: ReadonlyMap<string, string>,
  unused: SetAside[] = [],
): Gradebook {
  const labs = inCourseOrder(tables);
  const handIns = labs.flatMap(({ rows }) => rows);
  const list = new ClassList(handIns, roster);
  const { credits, unmatched } = creditsFor(handIns, list, choices);

  const creditsOf = groupBy(credits, ({ student }) => [student]);
  const doubtsAbout = groupBy(unmatched, ({ candidates, chosen }) => (chosen ? [] : candidates));
  const unusedOf = list.ownersOf(unused);
  const isLate = lateTest(roster);
  const late = new Set(handIns.filter(({ copies }) => copies.every(({ file }) => isLate(file))));

  const rows = list.students.map((student): StudentRow => {
    const own = creditsOf.get(student) ?? [];
    const counted = labs.map(({ lab }) =>
      chooseAmong(own.filter(({ row }) => row.lab.id === lab.id)),
    );
    const marks = counted.map((one) => one && { row: one.row, isLate: late.has(one.row) });
    const doubts = (doubtsAbout.get(student) ?? []).map(
      ({ name }) => `May be the “${name}” who could not be matched.`,
    );
    const total = sum(marks.map((mark) => mark?.row.score ?? 0));
    const setAside = marks.every(Boolean) ? [] : (unusedOf.get(student) ?? []);
    const notes = [
      ...new Set(doubts),
      ...setAside.map(({ file, cause }) => `${file} was set aside. ${cause}`),
      ...counted.flatMap(
        (one) =>
          one?.notes.map((note) => (labs.length > 1 ? `${one.row.lab.title}: ${note}` : note)) ??
          [],
      ),
    ];
    return { student, marks, total, setAside, notes };
  });
  rows.sort((a, b) => collator.compare(a.student.name, b.student.name));
  const outOf = sum(labs.map((table) => table.outOf));
  return { labs, outOf, rows, unmatched, roster, moodleScope: list.moodleScope };
}
