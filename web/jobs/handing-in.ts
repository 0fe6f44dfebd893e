import { checkHandIn } from "../../lib/lesson/hand-in/check.js";
import { asHandIns, asOneFile, fileName, fileText } from "../../lib/lesson/hand-in/format.js";
import { makeHandIn } from "../../lib/lesson/hand-in/make.js";
import { findingsToShow } from "../../lib/lesson/hand-in/shown.js";
import { pasteText } from "../../lib/lesson/hand-in/text.js";
import { isMission } from "../../lib/lesson/missions/is-mission.js";
import type { PackedWork } from "../../lib/lesson/record.js";
import type { Lab, Step } from "../../lib/lesson/types.js";
import type { Core } from "../../wasm/api/index.js";
import { job } from "./job.js";

export interface WorkOnLab {
  lesson: Lab;
  /** The steps that the student was offered. */
  steps: Step[];
  work: PackedWork;
}

const handInOf = (core: Core, { lesson, steps, work }: WorkOnLab, names: string[]) =>
  makeHandIn(lesson, steps, work, names, core.mockModel.version);

/**
 * Reads the hand-in as the instructor will, so that a student never sends one that cannot be opened.
 * `misnamed` is the title of a mission that does not count, because it was made for another name.
 */
export const handInJob = job(
  "hand in",
  ({ core }, labs: WorkOnLab[], names: string[], form: "file" | "text") => {
    const [first, ...others] = labs.map((one) => handInOf(core, one, names));
    const handIns = [first!, ...others];
    const misnamed = labs
      .flatMap(({ lesson }, at) =>
        lesson.steps.some(({ goals }) => goals.some(isMission))
          ? checkHandIn(core, lesson, handIns[at]!).steps
          : [],
      )
      .find(({ verdicts }) => verdicts.includes("other-name"))?.step.title;
    const file = asOneFile(first!, ...others);
    asHandIns(file);
    return {
      misnamed,
      name: fileName(file),
      text: form === "file" ? fileText(file) : pasteText(file),
    };
  },
);

export const previewHandInJob = job(
  "preview a hand-in",
  ({ core }, lab: WorkOnLab, names: string[]) => {
    const json = JSON.stringify(handInOf(core, lab, names));
    return { json, findings: findingsToShow(core, lab.lesson, json) };
  },
);
