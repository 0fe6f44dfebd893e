import { translator } from "../shell/translate.js";
import classStrings from "../strings/class.js";
import handInStrings from "../strings/hand-in.js";
import shellStrings from "../strings/shell.js";

/** The class page may show several labs at once, so no lesson replaces its strings. */
export const t = translator({ ...shellStrings, ...handInStrings, ...classStrings }, {});
