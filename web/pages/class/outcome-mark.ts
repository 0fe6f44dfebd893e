import type { Outcome } from "../../../lib/lesson/hand-in/check.js";

/** Each outcome has a symbol, so that colour is never the only cue. */
export const outcomeMark: Record<Outcome, string> = {
  alone: "✓",
  hints: "H",
  shown: "S",
  stuck: "✗",
  unopened: "–",
};
