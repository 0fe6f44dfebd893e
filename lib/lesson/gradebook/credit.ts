/** Decides which students each hand-in counts for. A name that is not certain counts for no one. */
import { groupBy } from "../group-by.js";
import { pointsIn } from "../hand-in/check.js";
import { timeOf } from "../hand-in/copies.js";
import { senderOf } from "../hand-in/submitter.js";
import type { Row } from "../hand-in/table.js";
import type { ClassList, Person } from "./class-list.js";
import { isSameName, resembles, teamOf } from "../hand-in/names.js";
import { labelOf, type Student } from "./student.js";

export interface Credit {
  student: Student;
  row: Row;
  /** The student submitted the file, but none of the names in it is theirs. */
  isUnnamed: boolean;
  /**
   * When each sender last sent this work or an earlier version of it. Without a known submitter, the
   * names are the sender.
   */
  sent: ReadonlyMap<Student | string, number>;
  /** The highest score of this work and its earlier versions. */
  highest: number;
}

export interface Unmatched {
  /** What the instructor's choice of a student is kept under. */
  key: string;
  name: string;
  candidates: Student[];
  rows: Row[];
  chosen?: Student;
}

/** Removes the first name that passes the test, and tells whether there was one. */
function take(people: Person[], test: (person: Person) => boolean): boolean {
  const at = people.findIndex(test);
  return at >= 0 && people.splice(at, 1).length > 0;
}

/** Each submitter accounts for one of the typed names. The names that are left are partners. */
function peopleOf(row: Row, list: ClassList) {
  const submitters = list.submittersOf(row);
  const typed = row.handIn.names.map((name) => list.find(name));
  const isStranger = ({ candidates }: Person) => candidates.length === 0;
  const unnamed = submitters
    .filter(
      ({ name, student }) =>
        !take(
          typed,
          (one) => isSameName(one.name, name) || one.candidates.some((own) => own === student),
        ),
    )
    .filter(({ name }) => {
      const alike = typed.filter((one) => isStranger(one) && resembles(one.name, name));
      return alike.length !== 1 || !take(typed, (one) => alike.includes(one));
    });
  // Unknown names may be nicknames of the submitters, but only if there are enough submitters.
  const areNicknames = typed.filter(isStranger).length <= unnamed.length;
  const partners = areNicknames ? typed.filter((one) => !isStranger(one)) : typed;
  return { row, team: teamOf(row.handIn.names), submitters, unnamed: new Set(unnamed), partners };
}

function sendingsOf(row: Row, team: string, list: ClassList): Credit["sent"] {
  const files = [...row.copies, ...row.earlier].sort((a, b) => timeOf(a) - timeOf(b));
  return new Map(
    files.map((entry) => [
      list.studentWhoSent(entry.file) ?? senderOf(entry.file) ?? team,
      timeOf(entry),
    ]),
  );
}

function highestScoreOf({ counted, score, earlier }: Row): number {
  const counts = new Set(counted.map(({ step }) => step));
  const scores = earlier.map(
    ({ steps }) => pointsIn(steps.filter(({ step }) => counts.has(step))).earned,
  );
  return Math.max(score, ...scores);
}

/** `choices` gives the label of the student whom the instructor chose for an unmatched name. */
export function creditsFor(rows: Row[], list: ClassList, choices?: ReadonlyMap<string, string>) {
  const works = rows.map((row) => peopleOf(row, list));
  const members = new Map(
    [...groupBy(works, ({ team }) => [team])].map(([team, own]) => [
      team,
      new Set(own.flatMap(({ submitters }) => submitters.map(({ student }) => student))),
    ]),
  );
  const credits: Credit[] = [];
  const unmatched = new Map<string, Unmatched>();

  /** Of several namesakes, the one who has submitted other work of the same partners. */
  function teammate({ candidates }: Person, team: string, certain: Person[]): Student | undefined {
    const isCertain = (one: Student) => certain.some(({ student }) => student === one);
    const found = candidates.filter((one) => members.get(team)?.has(one) && !isCertain(one));
    return found.length === 1 ? found[0] : undefined;
  }

  function listed({ name, candidates }: Person, row: Row, source: string): Unmatched {
    const key = `${teamOf([name])} ${source}`;
    const label = choices?.get(key);
    const chosen = label ? list.students.find((one) => labelOf(one) === label) : undefined;
    const entry = unmatched.get(key) ?? { key, name, candidates, rows: [], chosen };
    unmatched.set(key, entry);
    entry.rows.push(row);
    return entry;
  }

  for (const { row, team, submitters, unnamed, partners } of works) {
    const isPair = row.handIn.names.length > 1;
    const people = [...submitters, ...partners];
    const work = { row, sent: sendingsOf(row, team, list), highest: highestScoreOf(row) };
    for (const person of people) {
      const isNew = !list.roster && person.candidates.length === 0 && unnamed.size === 0;
      const student =
        person.student ??
        (isNew ? (list.find(person.name).student ?? list.add({ name: person.name })) : undefined) ??
        (isPair ? teammate(person, team, people) : undefined) ??
        listed(person, row, isPair ? team : row.file).chosen;
      if (student) credits.push({ ...work, student, isUnnamed: unnamed.has(person) });
    }
  }
  return { credits, unmatched: [...unmatched.values()] };
}

export function whyUnmatched({ candidates }: Unmatched): string {
  const labels = candidates.map(labelOf);
  if (labels.length === 0) return "No student in the class is known by this name or id.";
  if (labels.length === 1) return `Two people who submitted files could be ${labels.join()}.`;
  return `The name fits ${labels.length} students: ${labels.join("; ")}.`;
}
