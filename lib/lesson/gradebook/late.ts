import type { Gathered } from "../hand-in/gather.js";
import { submitterOf } from "../hand-in/submitter.js";
import type { Roster } from "./roster.js";

/** Only the LMS can say that a file is late, because a hand-in's time is from the student's clock. */
export function lateTest(roster?: Roster): (file: string) => boolean {
  const late = new Set(roster?.students.flatMap((one) => (one.isLate ? one.participant : [])));
  return (file) => {
    const submitter = submitterOf(file);
    return submitter?.lms === "moodle" ? late.has(submitter.id) : (submitter?.isLate ?? false);
  };
}

export function withoutLate({ checked, setAside }: Gathered, roster?: Roster): Gathered {
  const isLate = lateTest(roster);
  const late = new Map(
    checked.filter(({ file }) => isLate(file)).map(({ file, handIn }) => [file, handIn.names]),
  );
  return {
    checked: checked.filter(({ file }) => !late.has(file)),
    setAside: [
      ...setAside,
      ...[...late].map(([file, lateNames]) => ({
        file,
        cause: "It was submitted late.",
        lateNames,
      })),
    ],
  };
}
