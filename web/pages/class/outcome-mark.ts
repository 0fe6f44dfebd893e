import type { Outcome } from "../../../lib/lesson/hand-in/check.js";

/** Beside each colour, so that no outcome is told by colour alone. */
export const outcomeMark: Record<Outcome, string> = {
  alone: "✓",
  hints: "H",
  shown: "S",
  stuck: "✗",
  unopened: "–",
};
