import type { PackedWork, StepRecord } from "../../../lib/lesson/record.js";

/**
 * The course's copy of the work may lack chats, code and answers that did not fit in it. This puts
 * back what this browser has of them. A step that was reset elsewhere stays reset.
 */
export function mergeLocalWork(course: PackedWork, local: PackedWork): PackedWork {
  const own = Object.entries(local.record.journals).filter(
    ([id, { step }]) => step in course.record.steps && !(id in course.journals),
  );
  const journals = { ...course.journals };
  for (const [id] of own) journals[id] = local.journals[id] ?? "";

  const fill = (step: StepRecord, here: StepRecord | undefined): StepRecord => ({
    ...here,
    ...step,
    journal: step.journal in journals ? step.journal : (here?.journal ?? step.journal),
    met: step.met.map((evidence, goal) =>
      !evidence || evidence.journal in journals ? evidence : (here?.met[goal] ?? evidence),
    ),
  });
  const steps = Object.entries(course.record.steps).map(
    ([id, step]) => [id, fill(step, local.record.steps[id])] as const,
  );
  const record = {
    ...course.record,
    steps: Object.fromEntries(steps),
    journals: { ...course.record.journals, ...Object.fromEntries(own) },
  };
  return { record, journals };
}
