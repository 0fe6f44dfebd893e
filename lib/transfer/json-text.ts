import { JsonOutline } from "./json-outline.js";
import { limits, Refusal, tooMany } from "./limits.js";

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const stringOf = (value: unknown) => (typeof value === "string" ? value : undefined);

export interface Line {
  number: number;
  text: string;
}

/** The lines that are not blank, trimmed, whichever way they end. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let [number, counted] = [1, 0];
  for (const { 0: line, index } of text.matchAll(/\S[^\r\n]*/g)) {
    for (; counted < index; counted++) {
      if (text[counted] === "\n" || (text[counted] === "\r" && text[counted + 1] !== "\n"))
        number++;
    }
    counted += line.length;
    if (lines.push({ number, text: line.trimEnd() }) > limits.entries) throw tooMany("lines");
  }
  return lines;
}

/** Undefined if the text is not JSON. */
export function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Each engine words its complaint differently, and not all of them say where. */
function placeOf(complaint: string, text: string): string {
  const position = /position (\d+)/.exec(complaint)?.[1];
  const line = position
    ? text.slice(0, Number(position)).split("\n").length
    : /line (\d+)/.exec(complaint)?.[1];
  return line ? `Line ${line} is not valid JSON.` : `This is not valid JSON (${complaint}).`;
}

/** JSON.parse within the limits, with a message for a person. */
export function parseJson(text: string): unknown {
  const outline = new JsonOutline();
  outline.read(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const complaint = (error as Error).message.replace(/, (\.\.\.)?".*/s, "");
    const ending = outline.depth > 0 ? " A bracket is never closed, so it may be cut short." : "";
    throw new Refusal("damaged", placeOf(complaint, text) + ending);
  }
}
