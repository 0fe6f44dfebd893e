import { translator } from "../../kit/translate.js";
import classStrings from "../../kit/strings/class.js";
import gradebookStrings from "../../kit/strings/gradebook.js";
import handInStrings from "../../kit/strings/hand-in.js";
import pageStrings from "../../kit/strings/pages.js";
import retestStrings from "../../kit/strings/retest.js";
import shellStrings from "../../kit/strings/shell.js";
import taskStrings from "../../kit/strings/tasks.js";

/** The class page may show several labs at once, so no lesson replaces its strings. */
export const t = translator(
  {
    ...shellStrings,
    ...handInStrings,
    ...classStrings,
    ...gradebookStrings,
    ...retestStrings,
    ...pageStrings,
    ...taskStrings,
  },
  {},
);
