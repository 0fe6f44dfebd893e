import type { Message } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import strings from "../../kit/strings/challenge.js";

/** The name under which the challenge asks the student to write a strategy. */
const functionName = "summariseOldest";

/** The student's function: the open step's draft, or else one from another step. */
export function studentCode({ cell, work }: LabController): string | undefined {
  const drafts = [cell.code, ...Object.values(work.record.steps).map((step) => step?.code)];
  return drafts.find((code) => code?.includes(functionName));
}

/** Calls the function before each turn of the user, and once after the last turn. */
const caller = (conversations: Message[][], budget: number) => `
;return ${JSON.stringify(conversations)}.map((turns) =>
  [...turns, { role: "user" }].flatMap(({ role }, place) => {
    if (role !== "user") return [];
    const call = place === 1
      ? " This was the first call, when turns holds only one turn, with the role " + turns[0].role + "."
      : " In this call, turns held " + place + " turns.";
    let window;
    try {
      window = ${functionName}(turns.slice(0, place).map((turn) => ({ ...turn })), ${budget});
    } catch (error) {
      if (error instanceof Error) error.message = error.message.replace(/\\.?$/, ".") + call;
      throw error;
    }
    if (!Array.isArray(window) || !window.every((turn) => typeof turn?.content === "string")) {
      throw new Error("${functionName} must return a list of { role, content }." + call);
    }
    return [window.map(({ role, content, toolCalls, toolCallId }) => ({ role, content, toolCalls, toolCallId }))];
  }));`;

export class CodeError extends Error {
  line?: number;
  output: string[] = [];
}

/** The windows that the code chooses for each conversation, worked out in the cell's sandbox. */
export async function windowsBy(
  lab: LabController,
  code: string,
  conversations: Message[][],
  budget: number,
): Promise<{ windows: Message[][][]; output: string[] }> {
  const { runCell } = await import("../../controller/sandbox/run-cell.js");
  const blank = new lab.core.MemoryAgent();
  const checkpoint = blank.saveState();
  const counted = conversations.map((turns) => {
    blank.newSession();
    for (const { role, content, toolCalls, toolCallId } of turns) {
      blank.shortTerm.add(role, content, { toolCalls, toolCallId });
    }
    return blank.shortTerm.turns();
  });
  blank.dispose();

  const options = { wasm: lab.wasm, checkpoint, signal: lab.closed };
  const { value, error, output } = await runCell(code + caller(counted, budget), options);
  if (!error && Array.isArray(value)) return { windows: value as Message[][][], output };

  const t = lab.translator(strings);
  const message = error?.message ?? t("challenge.returned");
  const line = error?.line && error.line <= code.split("\n").length ? error.line : undefined;
  const failure = new CodeError(line ? t("challenge.atLine", { line, message }) : message);
  throw Object.assign(failure, { line, output });
}
