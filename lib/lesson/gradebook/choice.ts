/** Chooses which of one student's hand-ins for one lab counts, and says why the others do not. */

import { timeOf } from "../hand-in/copies.js";
import { teamOf } from "../hand-in/names.js";
import { namesOf, type Row } from "../hand-in/table.js";
import type { Credit } from "./credit.js";
import type { Student } from "./student.js";

interface Current extends Credit {
  /** The student sent it, and has sent nothing newer. */
  isOwn: boolean;
}

/** The credits whose work is the newest that one of its senders sent. */
function currentAmong(credits: Credit[]): Current[] {
  // A whole class may have sent one file, so the longest list of senders is never walked.
  const [longest, ...others] = credits.toSorted((a, b) => b.sent.size - a.sent.size);
  const latest = new Map<unknown, number>();
  for (const [sender, time] of others.flatMap(({ sent }) => [...sent])) {
    latest.set(sender, Math.max(time, latest.get(sender) ?? longest?.sent.get(sender) ?? time));
  }
  return credits.flatMap((credit) => {
    const isNewest = (sender: Student | string) => {
      const time = credit.sent.get(sender);
      return time !== undefined && time >= (latest.get(sender) ?? time);
    };
    for (const sender of credit.sent.keys()) {
      if (isNewest(sender)) return { ...credit, isOwn: isNewest(credit.student) };
    }
    return [];
  });
}

function whyNotCounted(other: Current, counted: Row): string {
  const { file, score } = other.row;
  return other.isOwn
    ? `Their own file, ${file}, scores ${score}. ${counted.file} counts, because it names them and scores more.`
    : `Is also named in ${file}, by ${namesOf(other.row)}. That file does not count, because its score of ${score} is no higher.`;
}

/**
 * A sender's newest hand-in replaces their earlier ones. Of those that are left, the best counts, so
 * a classmate's file cannot take away what a student has handed in.
 */
export function chooseAmong(credits: Credit[]): { row: Row; notes: string[] } | undefined {
  const [best, ...others] = currentAmong(credits).sort(
    (a, b) =>
      b.row.score - a.row.score ||
      Number(b.isOwn) - Number(a.isOwn) ||
      timeOf(b.row) - timeOf(a.row),
  );
  if (!best) return undefined;

  const { row, isUnnamed } = best;
  const highest = Math.max(...credits.map((credit) => credit.highest));
  const differs = ({ row: other }: Credit) =>
    other.score !== row.score || teamOf(other.handIn.names) !== teamOf(row.handIn.names);
  const notes = [
    isUnnamed && `Submitted a file that names only ${namesOf(row)}.`,
    highest > row.score && `An earlier hand-in scored ${highest}, but a newer one replaced it.`,
    ...others.filter(differs).map((other) => whyNotCounted(other, row)),
    ...row.notes,
  ];
  return { row, notes: notes.flatMap((note) => note || []) };
}
