import lab from "virtual:lab/memory";
import { expect, test } from "vitest";
import { gradingWarning } from "../../../../../lib/lesson/pack/grading-warnings.js";
import { readOptions } from "../../../../../lib/lesson/pack/options.js";

test.each([
  [{ panel: "guide" }, "no way to go to another step"],
  [{ panel: "guide", steps: "3" }, "needs panels that are not shown"],
  [{ panel: "chat" }, "every score would be 0"],
  [{ panel: "chat", steps: "2" }, "in the guide, which is not shown"],
  [{ steps: "8,free-play" }, "every score would be 0"],
])("the options %j get a warning for SCORM, and for a hand-in if there is one", (options, why) => {
  const choices = readOptions(options, lab);
  expect(gradingWarning(lab, choices, "scorm")).toContain(why);
  expect(gradingWarning(lab, { ...choices, handIn: true }, "hand-in")).toContain(why);
  expect(gradingWarning(lab, choices, "hand-in")).toBeUndefined();
});

test.each([{}, { steps: "2-3" }, { panel: "guide", steps: "9" }])(
  "the options %j get none",
  (options) => {
    expect(gradingWarning(lab, readOptions(options, lab), "scorm")).toBeUndefined();
  },
);
