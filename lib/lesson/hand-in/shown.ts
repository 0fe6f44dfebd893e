import type { Core } from "../../../wasm/api/index.js";
import { longText } from "../journal-text.js";
import type { Lab } from "../types.js";
import { type Findings, findingsOn, statedIn } from "./check.js";
import type { HandIn } from "./format.js";
import { snapshotsOf } from "./replay.js";

/** Checks a hand-in that a page may show. A long one gets its snapshots now, so that it opens at once. */
export function findingsToShow(core: Core, lab: Lab, json: string): Findings {
  const handIn = JSON.parse(json) as HandIn;
  const findings = findingsOn(core, lab, handIn);
  if (json.length <= longText) return findings;
  const steps = lab.steps.map((step, at) => ({
    ...findings.steps[at]!,
    snapshots: snapshotsOf(core, statedIn(handIn, step)?.journals),
  }));
  return { ...findings, steps };
}
