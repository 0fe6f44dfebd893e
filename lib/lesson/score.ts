import type { StepRecord, WorkRecord } from "./record.js";
import type { Step } from "./types.js";

export function isPassed(step: Step, progress: StepRecord | undefined): boolean {
  return step.goals.length > 0 && step.goals.every((_, index) => progress?.met[index]);
}

export const isScored = (step: Step): boolean => !step.optional && step.goals.length > 0;

export function score(steps: Step[], record: WorkRecord): { passed: number; total: number } {
  const scored = steps.filter(isScored);
  return {
    passed: scored.filter((step) => isPassed(step, record.steps[step.id])).length,
    total: scored.length,
  };
}
