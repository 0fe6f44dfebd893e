import { nameNote } from "../missions/attempts.js";
import { isScored } from "../score.js";
import { type Checked, type Doubt, isDoubt, pointsIn, type StepResult } from "./check.js";
import { goalsDigest, modeOf } from "./format.js";
import { lineAt, notedIn } from "./lines.js";

export const doubtSentences: Record<Doubt, string> = {
  "no-moment": "the actions that it refers to are not in the hand-in",
  unplayable: "its actions are damaged and cannot be replayed",
  "not-shown": "the replay does not show it",
  forged: "its reply is not the one that the mock gives",
  borrowed: "its actions are a copy of an earlier step's",
  "other-name": "its mission was made for a name that is not on the hand-in",
  "other-trial": "its recorded trial is not the one that this name and design give",
  "design-fails": "its design does not pass the mission when it is run again",
};

function stepNotes({ number, verdicts, forgedReplies }: StepResult): string[] {
  const notes = verdicts.flatMap((verdict, index) =>
    isDoubt(verdict)
      ? `Step ${number}, goal ${index + 1} is ticked, but ${doubtSentences[verdict]}.`
      : [],
  );
  if (verdicts.includes("unrecorded")) {
    notes.push(
      `Step ${number} counts, but could not be checked. The hand-in says that its actions are missing, which can happen when a student continues a course on another computer.`,
    );
  }
  if (forgedReplies > verdicts.filter((verdict) => verdict === "forged").length) {
    const replies = forgedReplies === 1 ? "a reply" : `${forgedReplies} replies`;
    notes.push(`Step ${number} contains ${replies} that the mock does not give.`);
  }
  return notes;
}

const stepList = (steps: StepResult[]) =>
  `step${steps.length === 1 ? "" : "s"} ${steps.map(({ number }) => number).join(", ")}`;

/** What most hand-ins of a class, or any of them, say. One that says otherwise stands out. */
export interface Usual {
  /** The ids of the steps that most were offered. */
  steps: string[];
  /** Whether any was made with the mock that checks them. */
  hasPresentMock: boolean;
  /** Whether all but a few were made in graded mode. */
  isGraded: boolean;
}

/** Replies of another version of the mock are not checked, so that must not pass unseen. */
function mockNotes({ handIn, steps, mockVersion }: Checked, usual?: Usual): string[] {
  const notes: string[] = [];
  const own = handIn.mockVersion ?? 1;
  const journals = steps.flatMap(({ stated }) => stated?.journals ?? []);
  const hasReplies = journals.some((lines) =>
    lines.some((_, at) => lineAt(lines, at).type === "exchange"),
  );
  const standsOut = handIn.mockVersion !== undefined || usual?.hasPresentMock;
  if (own !== mockVersion && hasReplies && standsOut) {
    notes.push(
      `Made with version ${own} of the mock, not ${mockVersion}, so its replies are not checked.`,
    );
  }
  const holding = (test: (version: number) => boolean) =>
    steps.filter(({ mockVersions }) => mockVersions.some(test));
  const [older, newer] = [holding((version) => version < own), holding((version) => version > own)];
  if (older.length > 0) {
    notes.push(
      `Replies in ${stepList(older)} are marked as coming from an earlier mock, so they are not checked. That is normal for work that was started before the lab was updated.`,
    );
  }
  if (newer.length > 0) {
    notes.push(`Replies in ${stepList(newer)} are from a later mock than the hand-in names.`);
  }
  return notes;
}

/** Practice is worth a note only where it is rare, or that note would bury all the others. */
function modeNotes({ handIn, steps }: Checked, usual?: Usual): string[] {
  if (modeOf(handIn) === "practice") {
    return usual?.isGraded ? ["Made in practice mode, while others are in graded mode."] : [];
  }
  const shown = steps.filter(({ stated }) => stated?.shown);
  if (shown.length === 0) return [];
  return [`Says that it is graded, but used Show me in ${stepList(shown)}, as only practice can.`];
}

/** A mission is made for one name, so a partner may get its mark without having done any. */
function partnerNotes({ handIn, steps }: Checked): string[] {
  if (modeOf(handIn) !== "graded" || handIn.names.length < 2) return [];
  const journals = steps.flatMap(({ stated, passed }) => (passed && stated?.journals) || []);
  const owners = new Set(journals.flatMap((lines) => notedIn(lines, nameNote)));
  if (owners.size === 0) return [];
  const [names, made] = [handIn.names, [...owners]].map((list) =>
    list.map((name) => `“${name}”`).join(" and "),
  );
  return [
    `Names ${names}, and its missions were made for ${made}. Everyone named gets the mark, so check this if students were to work alone.`,
  ];
}

/** Each way in which a hand-in disagrees with its own replay, or with the rest of the class. */
export function notesOn(checked: Checked, counted: StepResult[], usual?: Usual): string[] {
  const { handIn, lab, steps } = checked;
  const notes: string[] = [];
  const { passed, total } = handIn.score;
  // The student's claim includes a step that the instructor has since decided not to count.
  const claimed = steps.filter(
    (result) => counted.includes(result) || (result.stated && isScored(result.step)),
  );
  const { earned, possible } = pointsIn(claimed);
  if (passed !== earned || total !== possible) {
    notes.push(`Claims ${passed} of ${total}; the replay gives ${earned} of ${possible}.`);
  }
  notes.push(...modeNotes(checked, usual), ...partnerNotes(checked));
  const missing = counted.filter(({ stated }) => !stated);
  if (missing.length > 0) notes.push(`Leaves out ${stepList(missing)}, as if never offered.`);
  const extra = steps.filter(
    (result) =>
      result.passed && !counted.includes(result) && !usual?.steps.includes(result.step.id),
  );
  if (extra.length > 0) notes.push(`Also passed ${stepList(extra)}, not counted here.`);
  notes.push(...steps.flatMap(stepNotes), ...mockNotes(checked, usual));
  if (handIn.lab.version !== lab.version) {
    notes.push(`Made with version ${handIn.lab.version} of the lesson, not ${lab.version}.`);
  } else if (handIn.lab.goals !== goalsDigest(lab)) {
    notes.push("Made with a lesson that has other goals. Check it against that lesson.");
  }
  return notes;
}
