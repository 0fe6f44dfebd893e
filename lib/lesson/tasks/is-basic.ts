import type { Requirement } from "../types.js";

/** Whether `shortfall` alone checks the whole goal. Any other goal needs `goalShortfall`. */
export function isBasic({ reply, maxTokens, ranges, output, questions, ...goal }: Requirement) {
  const task = [reply?.holds, reply?.lacks, reply?.asking, maxTokens, ranges, output, questions];
  const further = [goal.daysAhead, goal.memories, goal.recalled, goal.held, goal.files];
  return [...task, ...further].every((wanted) => wanted === undefined);
}
