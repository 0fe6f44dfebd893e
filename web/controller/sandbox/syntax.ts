import { parse, tokenizer } from "acorn";
import type { CellError } from "./protocol.js";

const longestToken = 30;

function tokenAt(code: string, pos: number): string {
  try {
    const { end } = tokenizer(code.slice(pos), { ecmaVersion: "latest" }).getToken();
    return code.slice(pos, pos + Math.min(end, longestToken));
  } catch {
    // Without its context, a "/" is read as the start of a regular expression that never ends.
    return code.charAt(pos);
  }
}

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
      const reason = message.replace(/ \(\d+:\d+\)$/, "");
      const token = reason === "Unexpected token" ? ` '${tokenAt(code, pos)}'` : "";
      return { message: `SyntaxError: ${reason}${token}`, line: loc.line };
    }
    const line = code.trimEnd().split("\n").length;
    return { message: "The code ends too soon. Is a bracket left open?", line, stop: "unfinished" };
  }
}
