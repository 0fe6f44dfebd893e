import { groupBy } from "../group-by.js";
import type { SetAside } from "../hand-in/gather.js";
import type { Row } from "../hand-in/table.js";
import { keyOf, senderOf, type Submitter, submitterOf } from "../hand-in/submitter.js";
import { folded, isSameName, resembles, spellingsOf } from "../hand-in/names.js";
import type { Roster } from "./roster.js";
import type { Student } from "./student.js";

/** A name, and who it is. If that is not certain, there is no `student`. */
export interface Person {
  name: string;
  student?: Student;
  candidates: Student[];
}

const filesOf = ({ copies, earlier }: Row) => [...copies, ...earlier].map(({ file }) => file);

const submittersOf = (row: Row) => filesOf(row).flatMap((file) => submitterOf(file) ?? []);

/** The students of the class: those on the roster, or else those whom the LMS's file names give. */
export class ClassList {
  readonly students: Student[] = [];
  /** The zip or folder whose Moodle ids the students carry, if no worksheet gave them any. */
  moodleScope?: string;
  readonly #bySpelling = new Map<string, Student[]>();
  readonly #submitters = new Map<string, Person>();

  constructor(
    rows: Row[],
    readonly roster?: Roster,
  ) {
    for (const student of roster?.students ?? []) this.add({ ...student });
    const all = rows.flatMap((row) =>
      submittersOf(row).map((submitter) => {
        // Canvas runs a name together, so the student's own spelling of it reads better.
        const typed = row.handIn.names.find((name) => isSameName(name, submitter.name));
        return submitter.lms === "canvas" && typed ? { ...submitter, name: typed } : submitter;
      }),
    );
    const unique = [...new Map(all.map((one) => [keyOf(one), one])).values()];
    const scopes = [...groupBy(unique, ({ scope }) => [scope]).values()].sort(
      (a, b) => b.length - a.length,
    );
    for (const submitters of scopes) this.#identify(submitters);
  }

  add(student: Student): Student {
    this.students.push(student);
    const { name, email, login, idNumber } = student;
    const ids = [email, login, idNumber].flatMap((id) => (id ? `id ${folded(id)}` : []));
    for (const key of [...spellingsOf(name), ...ids]) {
      if (!this.#bySpelling.get(key)?.push(student)) this.#bySpelling.set(key, [student]);
    }
    return student;
  }

  /** Who has this whole name, or has it as an email address, a login or a number. */
  find(name: string): Person {
    const keys = [...spellingsOf(name), `id ${folded(name)}`];
    const candidates = [...new Set(keys.flatMap((key) => this.#bySpelling.get(key) ?? []))];
    return { name, candidates, student: candidates.length === 1 ? candidates[0] : undefined };
  }

  /** Those who submitted this work or an earlier version of it. */
  submittersOf(row: Row): Person[] {
    const people = submittersOf(row).flatMap((one) => this.#submitters.get(keyOf(one)) ?? []);
    return [...new Map(people.map((person) => [person.student ?? person, person])).values()];
  }

  studentWhoSent(file: string): Student | undefined {
    return this.#submitters.get(senderOf(file) ?? "")?.student;
  }

  /** The files that each student submitted or is named in. No mark depends on this. */
  ownersOf(files: SetAside[]): Map<Student, SetAside[]> {
    const byNumber = groupBy(
      this.students,
      (one) => new Set([one.canvasId, one.participant, one.idNumber]),
    );
    const submittedBy = (file: string) => {
      const submitter = submitterOf(file);
      if (!submitter) return undefined;
      const { student } = this.find(submitter.name);
      const namesake = submitter.lms === "canvas" && student?.canvasId ? undefined : student;
      return this.studentWhoSent(file) ?? this.#withId(submitter, byNumber) ?? namesake;
    };
    return groupBy(files, ({ file, lateNames = [] }) => {
      const owners = [submittedBy(file), ...lateNames.map((name) => this.find(name).student)];
      return new Set(owners.flatMap((owner) => owner ?? []));
    });
  }

  #withId({ lms, id, name }: Submitter, byNumber: Map<unknown, Student[]>): Student | undefined {
    // Moodle numbers groups too, and a plain list's numbers may be any, so there the name must agree.
    const agrees = (student: Student) =>
      resembles(name, student.name) || resembles(student.name, name);
    return byNumber
      .get(id)
      ?.find((student) =>
        lms === "moodle"
          ? student.participant === id && agrees(student)
          : student.canvasId === id ||
            (!student.canvasId && student.idNumber === id && agrees(student)),
      );
  }

  /** Within one scope, different ids are different students, even if they have the same name. */
  #identify(submitters: Submitter[]): void {
    const [first] = submitters;
    if (!first) return;
    const field = first.lms === "canvas" ? "canvasId" : "participant";
    if (first.lms === "moodle" && this.roster?.kind !== "moodle") this.moodleScope ??= first.scope;
    const givesIds = first.lms === "canvas" || first.scope === this.moodleScope;

    const byNumber = groupBy(this.students, (one) => [one[field], one.idNumber]);
    const byId = new Map(submitters.map((one) => [one, this.#withId(one, byNumber)]));
    const known = new Set([...byId.values()].filter(Boolean));
    const listHasTheseIds = first.lms === "canvas" || known.size > 0;
    const isFree = (student: Student) =>
      !known.has(student) && !(listHasTheseIds && student[field]);
    const matches = submitters.map((submitter) => {
      const own = byId.get(submitter);
      const candidates = own ? [own] : this.find(submitter.name).candidates.filter(isFree);
      return { submitter, candidates };
    });
    const wanted = groupBy(matches, ({ candidates }) => candidates);
    const isWantedOnce = (one: Student) => (wanted.get(one)?.length ?? 0) < 2;

    for (const { submitter, candidates } of matches) {
      const { name, id } = submitter;
      if (candidates.length === 0 && !this.roster) candidates.push(this.add({ name }));
      const student = candidates.length === 1 ? candidates.find(isWantedOnce) : undefined;
      if (student && givesIds) student[field] = id;
      this.#submitters.set(keyOf(submitter), { name, student, candidates });
    }
  }
}
