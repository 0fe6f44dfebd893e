import { type Checked, type Doubt, isDoubt, type StepResult } from "./check.js";
import { goalsDigest } from "./format.js";

export const doubtSentences: Record<Doubt, string> = {
  "no-moment": "the actions that it points at are not in the hand-in",
  unplayable: "its actions are damaged and do not replay",
  "not-shown": "the replay does not show it",
  forged: "its reply is not the one that the mock gives",
  borrowed: "its actions are a copy of an earlier step's",
};

const replies = (count: number) => (count === 1 ? "a reply" : `${count} replies`);

function stepNotes({ number, verdicts, oddReplies }: StepResult): string[] {
  const notes = verdicts.flatMap((verdict, index) =>
    isDoubt(verdict)
      ? `Step ${number}, goal ${index + 1} is ticked, but ${doubtSentences[verdict]}.`
      : [],
  );
  if (verdicts.includes("unrecorded")) {
    notes.push(
      `Step ${number} has ticks that count unchecked. The hand-in says that they came without their actions, as they can from a course on another computer.`,
    );
  }
  if (oddReplies.forged > verdicts.filter((verdict) => verdict === "forged").length) {
    notes.push(`Step ${number} holds ${replies(oddReplies.forged)} that the mock does not give.`);
  }
  return notes;
}

const stepList = (steps: StepResult[]) =>
  `step${steps.length === 1 ? "" : "s"} ${steps.map(({ number }) => number).join(", ")}`;

/** Each way in which a hand-in disagrees with its own replay, or with the steps that count. */
export function notesOn({ handIn, lab, steps }: Checked, counted: StepResult[]): string[] {
  const notes: string[] = [];
  const { passed, total } = handIn.score;
  const replayed = counted.filter((result) => result.passed).length;
  if (passed !== replayed || total !== counted.length) {
    notes.push(`Claims ${passed} of ${total}; the replay gives ${replayed} of ${counted.length}.`);
  }
  const missing = counted.filter(({ stated }) => !stated);
  if (missing.length > 0) notes.push(`Leaves out ${stepList(missing)}, as if never offered.`);
  const extra = steps.filter((result) => result.passed && !counted.includes(result));
  if (extra.length > 0) notes.push(`Also passed ${stepList(extra)}, not counted here.`);
  notes.push(...steps.flatMap(stepNotes));
  if (handIn.lab.version !== lab.version) {
    notes.push(`Made with version ${handIn.lab.version} of the lesson, not ${lab.version}.`);
  } else if (handIn.lab.goals !== goalsDigest(lab)) {
    notes.push("Made with a lesson that has other goals. Check it against that lesson.");
  }
  return notes;
}
