import type { Learner } from "./learner.js";
import type { LongTermCondition } from "./long-term/types.js";

/** Why a condition does not hold. The page has a sentence for each reason, with these slots. */
export interface Shortfall {
  reason:
    // The goal's own line says all that is missing.
    | "untried"
    | "did"
    | "overBudget"
    // Settings and the window
    | "setting"
    | "letterCase"
    | "noNumber"
    | "tooLow"
    | "tooHigh"
    | "window"
    | "windowKeeps"
    // The store
    | "facts"
    | "factText"
    | "fewMemories"
    | "extraMemory"
    | "daysAhead"
    | "recallOther"
    | "recallFound"
    | "recallEmpty"
    // The newest message
    | "notAsked"
    | "sessionReady"
    | "asking"
    | "windowNotEmpty"
    | "notHeard"
    | "notHeld"
    | "notWritten"
    // What was recalled for it
    | "notStored"
    | "noWords"
    | "noCue"
    | "unrecalled"
    | "noSharedWord"
    | "factUnmatched"
    | "outranked"
    | "justStored"
    | "leftOut"
    | "retired"
    | "promptLacks"
    | "promptHolds"
    | "nothingRemembered"
    // The reply
    | "notLive"
    | "notInPrompt"
    | "unstated"
    | "notTogether"
    | "elsewhere"
    | "replyLacks"
    | "replyHolds"
    | "tokens"
    // A set of questions
    | "questions"
    | "totalTokens"
    // A cell's output
    | "notRun"
    | "noOutput"
    | "longOutput"
    | "otherOutput"
    | "outputHolds"
    // Memory files
    | "toolOff"
    | "fileText"
    | "notIndexed"
    | "allIndexed"
    | "filesUnused"
    | "filesUsed";
  slots?: Record<string, string | number>;
  /** Who the stored facts describe, if they need other words to be recalled. */
  learner?: Learner;
  /** Which memories were counted. */
  filter?: LongTermCondition["memories"];
}

export const untried: Shortfall = { reason: "untried" };

export function otherSetting(name: string, actual: unknown, wanted: unknown): Shortfall {
  const text = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));
  const slots = { name, actual: text(actual ?? ""), wanted: text(wanted) };
  const differsInCase = slots.actual.toLowerCase() === slots.wanted.toLowerCase();
  return { reason: differsInCase ? "letterCase" : "setting", slots };
}
