import { isScored } from "../score.js";
import type { Lab } from "../types.js";
import type { Choices } from "./options.js";

/** Why students could not earn the whole score with these options, if they could not. */
function obstacle({ steps }: Lab, { steps: ids, panel }: Choices): string | undefined {
  const offered = steps.filter(({ id }) => ids?.includes(id) ?? true);
  if (!offered.some(isScored)) return "No step that counts is offered, so every score would be 0.";
  if (!panel) return;
  const [only, ...others] = offered;
  if (others.length > 0) {
    return "One panel alone has no way to go to another step, so students cannot finish.";
  }
  if (panel !== "guide") return "The step's goals are in the guide, which is not shown.";
  if (only?.controls.length)
    return "The step needs panels that are not shown, so students cannot finish.";
}

const advice = "Show the whole lab, and offer at least one step that counts.";

/** A warning if a hand-in, or the score of a SCORM package, cannot work with these options. */
export function gradingWarning(lab: Lab, choices: Choices, way: "hand-in" | "scorm") {
  const why = way === "scorm" || choices.handIn ? obstacle(lab, choices) : undefined;
  const what = way === "scorm" ? "A SCORM package" : "The hand-in";
  return why && `${what} will not work with these options. ${why} ${advice}`;
}
