import type { Core } from "../../../wasm/api/index.js";
import { isPassed, isScored, type Points, pointsOf } from "../score.js";
import { isMission } from "../missions/is-mission.js";
import type { Goal, Lab, Step } from "../types.js";
import type { HandIn, StatedStep } from "./format.js";
import { countErased, fingerprint, mockVersionsIn } from "./lines.js";
import { replayGoal, replayMission, replayReplies, type Snapshot } from "./replay.js";

/** Why a goal that is ticked in the hand-in does not count. */
export type Doubt =
  | "no-moment"
  | "unplayable"
  | "not-shown"
  | "forged"
  | "borrowed"
  | "other-name"
  | "other-trial"
  | "design-fails";

/** A tick counts unless the replay contradicts it, even if the replay shows only a part or none of it. */
const counting = ["met", "met-in-part", "unrecorded"] as const;
export type Verdict = (typeof counting)[number] | "unmet" | Doubt;

export const outcomes = ["alone", "hints", "shown", "stuck", "unopened"] as const;
export type Outcome = (typeof outcomes)[number];

/** What the replay shows of one step. */
interface StepFindings {
  /** There is one verdict for each goal, and none if the step does not count. */
  verdicts: Verdict[];
  passed: boolean;
  outcome: Outcome;
  forgedReplies: number;
  /** There is a fingerprint of the actions behind each goal that was met. */
  fingerprints: string[];
  /** The versions of the mock in whose names its replies are. */
  mockVersions: number[];
  /** What a person reads of its journals. It is taken ahead of time only for a long hand-in. */
  snapshots?: Snapshot[];
}

export interface StepResult extends StepFindings {
  step: Step;
  /** The step's place in the lesson, from 1. */
  number: number;
  /** Absent if the hand-in says that the step was not offered. */
  stated?: StatedStep;
}

/** All that checking adds to a hand-in and its lesson. It is small, so it can come from a worker. */
export interface Findings {
  /** One for each step of the lesson. */
  steps: StepFindings[];
  /** The version of the mock with which the replies were compared. */
  mockVersion: number;
}

export interface Checked extends Findings {
  handIn: HandIn;
  lab: Lab;
  steps: StepResult[];
}

export const counts = (verdict: Verdict): boolean => counting.some((own) => own === verdict);

export const isDoubt = (verdict: Verdict): verdict is Doubt =>
  !counts(verdict) && verdict !== "unmet";

/** The points that the replay gives for these steps. */
export function pointsIn(results: StepResult[]): Points {
  const parts = results.map(({ step, verdicts }) => pointsOf(step, { met: verdicts.map(counts) }));
  const sumOf = (field: keyof Points) => parts.reduce((sum, part) => sum + part[field], 0);
  return { earned: sumOf("earned"), possible: sumOf("possible") };
}

function outcomeOf(stated: StatedStep | undefined, passed: boolean): Outcome {
  if (!passed) return stated?.begun ? "stuck" : "unopened";
  if (stated?.shown) return "shown";
  return stated?.hints ? "hints" : "alone";
}

export const statedIn = ({ steps }: HandIn, step: Step) => steps.find(({ id }) => id === step.id);

function checkStep(core: Core, step: Step, handIn: HandIn, spent: Set<string>): StepFindings {
  const { mockVersion = 1 } = handIn;
  const stated = statedIn(handIn, step);
  const fingerprints: string[] = [];
  const judge = (goal: Goal, index: number): Verdict => {
    const evidence = stated?.met[index];
    if (!evidence) return "unmet";
    if (evidence.unrecorded) return "unrecorded";
    const { offset } = evidence;
    const journal = stated.journals[evidence.journal];
    if (!journal || !Number.isInteger(offset) || offset < 0 || offset >= journal.length) {
      return "no-moment";
    }
    const lines = journal.slice(0, offset + 1);
    const erased = evidence.erased ? countErased(lines) : 0;
    let verdict: Verdict = replayGoal(core, goal, { lines, erased, mockVersion });
    if (counts(verdict) && isMission(goal)) verdict = replayMission(core, lines, stated, handIn);
    // Without events there are no times, and honest journals may then be alike.
    if (!counts(verdict) || offset === 0) return verdict;
    const own = fingerprint(lines);
    if (spent.has(own)) return "borrowed";
    fingerprints.push(own);
    return verdict;
  };
  const verdicts = isScored(step) ? step.goals.map(judge) : [];
  const passed = isPassed(step, { met: verdicts.map(counts) });
  const journals = stated?.journals ?? [];
  return {
    verdicts,
    passed,
    outcome: outcomeOf(stated, passed),
    fingerprints,
    forgedReplies: journals.reduce((sum: number, lines) => sum + replayReplies(core, lines), 0),
    mockVersions: [...mockVersionsIn(journals)],
  };
}

/** Works each result out again from the hand-in's actions. It calls no model and runs no cell. */
export function findingsOn(core: Core, lab: Lab, handIn: HandIn): Findings {
  const spent = new Set<string>();
  const steps = lab.steps.map((step) => {
    const found = checkStep(core, step, handIn, spent);
    for (const own of found.fingerprints) spent.add(own);
    return found;
  });
  return { steps, mockVersion: core.mockModel.version };
}

export function withFindings(lab: Lab, handIn: HandIn, findings: Findings): Checked {
  const steps = lab.steps.map((step, index) => ({
    ...findings.steps[index]!,
    step,
    number: index + 1,
    stated: statedIn(handIn, step),
  }));
  return { ...findings, handIn, lab, steps };
}

export const checkHandIn = (core: Core, lab: Lab, handIn: HandIn): Checked =>
  withFindings(lab, handIn, findingsOn(core, lab, handIn));
