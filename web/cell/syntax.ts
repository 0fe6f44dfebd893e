import { parse } from "acorn";
import type { CellError } from "./protocol.js";

/** The code's first syntax error. Firefox says nothing of where a worker's script failed to parse. */
export function syntaxErrorIn(code: string): CellError | undefined {
  try {
    parse(code, {
      ecmaVersion: "latest",
      allowAwaitOutsideFunction: true,
      allowReturnOutsideFunction: true,
      allowHashBang: false,
    });
    return undefined;
  } catch (error) {
    const { message, pos, loc } = error as SyntaxError & { pos: number; loc: { line: number } };
    if (pos < code.trimEnd().length) {
      return { message: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`, line: loc.line };
    }
    const line = code.trimEnd().split("\n").length;
    return { message: "The code ends too soon. Is a bracket left open?", line, stop: "unfinished" };
  }
}
