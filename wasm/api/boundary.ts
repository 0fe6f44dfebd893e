/** Prepares the arguments of a call to the core. The core itself checks what they hold. */
import { maxCount } from "../generated/constants.js";
import type { MainModule } from "../generated/core.js";
import { MemoryLabError } from "./error.js";

export type Bindings = MainModule;

const megabyte = 1024 * 1024;
const fileLimit = 64 * megabyte;

export function invalid(field: string, problem: string): MemoryLabError {
  return new MemoryLabError("invalid-argument", `${field} ${problem}.`, field);
}

/** Embind would silently corrupt a lone surrogate. Older browsers lack `toWellFormed`. */
export function wellFormed(text: string): string {
  return "toWellFormed" in String.prototype
    ? text.toWellFormed()
    : text.replace(/\p{Surrogate}/gu, "\uFFFD");
}

function isPlain(value: object): boolean {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** What JSON would drop or mistake becomes null, which the core then refuses by name. */
function jsonReplacer(_key: string, value: unknown): unknown {
  if (typeof value === "string") return wellFormed(value);
  if (typeof value === "object")
    return value && (Array.isArray(value) || isPlain(value)) ? value : null;
  return ["number", "boolean", "undefined"].includes(typeof value) ? value : null;
}

/** Checks that an optional bag of options is an object. */
export function optionsOf<T extends object>(options: T | undefined, field = "options"): Partial<T> {
  if (options === undefined) return {};
  if (!isPlain(options)) throw invalid(field, "must be an object");
  return options;
}

/** Refuses what is left of a bag of options once the known ones are taken out. */
export function refuseOthers(others: object): void {
  const [name] = Object.keys(others);
  if (name !== undefined) throw invalid(name, "is not a known option");
}

/** A call's named arguments and its options, as the text of one JSON object. */
export function encode(named: object, options?: object): string {
  const rest = optionsOf(options);
  const repeated = Object.keys(named).find((name) => name in rest);
  if (repeated) throw invalid(repeated, "is an argument, not an option");
  try {
    return JSON.stringify({ ...rest, ...named }, jsonReplacer);
  } catch (cause) {
    const message = "The arguments must be plain data of a modest size, without cycles.";
    throw new MemoryLabError("invalid-argument", message, undefined, { cause });
  }
}

/** An argument that must be text. As in a bag of options, a `Date` or a `URL` counts as its text. */
export function textArgument(value: unknown, field: string): string {
  if (value === undefined) throw invalid(field, "is missing");
  const { toJSON } = Object(value) as { toJSON?: unknown };
  const text: unknown = typeof toJSON === "function" ? toJSON.call(value) : value;
  if (typeof text !== "string") throw invalid(field, "must be text");
  return wellFormed(text);
}

/** An argument that must be a whole number. Embind would silently turn 1.5 or NaN into one. */
export function countArgument(value: number | undefined, field: string): number {
  if (value === undefined) throw invalid(field, "is missing");
  if (Number.isInteger(value) && value >= 0 && value <= maxCount) return value;
  throw invalid(field, `must be a whole number from 0 to ${maxCount}`);
}

export function optionalCount(value: number | undefined, field: string): number | undefined {
  return value === undefined ? undefined : countArgument(value, field);
}

/** An argument that may be as long as a whole file. */
export function rawText(text: unknown): string {
  if (typeof text !== "string") throw invalid("text", "must be text");
  if (text.length > fileLimit) {
    throw new MemoryLabError("too-large", "The text is larger than the limit of 64 MB.", "text");
  }
  return wellFormed(text);
}

export function now(): string {
  return new Date().toISOString();
}
