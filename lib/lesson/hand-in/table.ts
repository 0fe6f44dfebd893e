import { isScored } from "../score.js";
import type { Lab, Question, Step } from "../types.js";
import { type Checked, type Outcome, outcomes, pointsIn, type StepResult } from "./check.js";
import { type Newest, similaritiesAmong, withoutDuplicates } from "./copies.js";
import { modeOf } from "./format.js";
import type { Gathered, SetAside } from "./gather.js";
import { notesOn, type Usual } from "./notes.js";

export interface Tally {
  right: number;
  answered: number;
}

export interface Row extends Newest {
  /** The results of the steps that count, in the table's order. */
  counted: StepResult[];
  /** The points that the replay gives for those. A step is worth 1, unless its goals have points. */
  score: number;
  outOf: number;
  hints: number;
  resets: number;
  shown: number;
  predictions: Tally;
  selfCheck: Tally;
  notes: string[];
}

/** How the whole class did on one step that counts. */
export interface Column {
  step: Step;
  number: number;
  counts: Record<Outcome, number>;
}

export interface ClassTable {
  lab: Lab;
  columns: Column[];
  outOf: number;
  rows: Row[];
}

export interface Report {
  /** One for each lab, the one with the most hand-ins first. */
  tables: ClassTable[];
  setAside: SetAside[];
}

/** A hand-in's own list of steps can be edited, so the list that most of the class gives counts. */
function usualSteps(entries: Checked[]): string[] {
  const votes = new Map<string, { ids: string[]; count: number }>();
  for (const { steps } of entries) {
    const ids = steps.flatMap(({ step, stated }) => (stated && isScored(step) ? step.id : []));
    votes.set(ids.join(), { ids, count: (votes.get(ids.join())?.count ?? 0) + 1 });
  }
  const [most] = [...votes.values()].sort(
    (a, b) => b.count - a.count || b.ids.length - a.ids.length,
  );
  return most?.ids ?? [];
}

function tally(pairs: [Question | undefined, number | null | undefined][]): Tally {
  const answered = pairs.filter(([question, choice]) => question && typeof choice === "number");
  const right = answered.filter(([question, choice]) => question?.answer === choice);
  return { right: right.length, answered: answered.length };
}

function rowOf(entry: Newest, ids: string[], usual: Usual, shared: string[]): Row {
  const { steps, lab, handIn } = entry;
  const counted = steps.filter(({ step }) => isScored(step) && ids.includes(step.id));
  const { earned, possible } = pointsIn(counted);
  const countOf = (field: "hints" | "resets") =>
    counted.reduce((sum, { stated }) => sum + (stated?.[field] ?? 0), 0);
  return {
    ...entry,
    counted,
    score: earned,
    outOf: possible,
    hints: countOf("hints"),
    resets: countOf("resets"),
    shown: counted.filter(({ stated }) => stated?.shown).length,
    predictions: tally(
      steps.map(({ step, stated }) => [
        step.predict,
        stated?.predictedLate ? undefined : stated?.prediction,
      ]),
    ),
    selfCheck: tally(lab.questions.map((question, index) => [question, handIn.answers[index]])),
    notes: [...notesOn(entry, counted, usual), ...shared, ...entry.warnings],
  };
}

function columnsOf(rows: Row[]): Column[] {
  return (rows[0]?.counted ?? []).map(({ step, number }, index) => {
    const count = (outcome: Outcome) =>
      rows.filter(({ counted }) => counted[index]?.outcome === outcome).length;
    const counts = Object.fromEntries(outcomes.map((outcome) => [outcome, count(outcome)]));
    return { step, number, counts: counts as Column["counts"] };
  });
}

export const collator = new Intl.Collator("en", { numeric: true });

export const namesOf = ({ handIn }: Checked): string => handIn.names.join(" & ");

export const byNames = (a: Row, b: Row): number =>
  collator.compare(namesOf(a), namesOf(b)) || collator.compare(a.file, b.file);

/** `chosen` gives the ids of a lab's steps that count, where the instructor has named them. */
export function reportOf(gathered: Gathered, chosen?: (lab: Lab) => string[] | undefined): Report {
  const { kept, duplicates } = withoutDuplicates(gathered.checked);
  const labs = new Map(kept.map(({ lab }) => [lab.id, lab]));
  const practised = kept.filter(({ handIn }) => modeOf(handIn) === "practice").length;
  const isGraded = practised < kept.length && practised <= Math.ceil(kept.length / 10);
  const tables = [...labs.values()].map((lab) => {
    const entries = kept.filter((entry) => entry.lab.id === lab.id);
    const usual = {
      steps: usualSteps(entries),
      hasPresentMock: entries.some(({ handIn, mockVersion }) => handIn.mockVersion === mockVersion),
      isGraded,
    };
    const ids = chosen?.(lab) ?? usual.steps;
    const similarities = similaritiesAmong(entries);
    const rows = entries.map((entry) => rowOf(entry, ids, usual, similarities(entry)));
    return { lab, columns: columnsOf(rows), outOf: rows[0]?.outOf ?? 0, rows: rows.sort(byNames) };
  });
  return {
    tables: tables.sort((a, b) => b.rows.length - a.rows.length),
    setAside: [...gathered.setAside, ...duplicates],
  };
}

/** Those who began a step and did not pass it, or passed it only by "Show me". */
export const stuckAt = ({ counts }: Column): number => counts.stuck + counts.shown;

export function hardestStep({ columns }: ClassTable): Column | undefined {
  return columns
    .filter(stuckAt)
    .sort((a, b) => stuckAt(b) - stuckAt(a) || b.counts.stuck - a.counts.stuck)[0];
}
