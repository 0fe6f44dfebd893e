import type { OwnFile } from "./base/importable.js";
import { readFactLines } from "./importers/fact-lines.js";
import { linesOf, listOf, objectOf, parseJson, scanJson, tryParse } from "./base/json-text.js";
import { Refusal } from "./base/limits.js";
import { readLink } from "./link.js";
import { unwrapPaste } from "./paste.js";
import { importerFor, type Gathering } from "./reading.js";

const OWN_FORMAT = /^memory-lab\/([\w-]{1,40})$/;
/** A quote inside a JSON string is escaped, so this never matches in someone's words. */
const ROLE = /(?<!\\)"role"\s*:\s*"[a-z]*[A-Z][a-zA-Z]*"/g;
const LINK = /#(in=\S{0,200}&)?memory-lab=/;
/** "[work] I am a nurse" and "[2024] I moved" are facts, though they open with a bracket. */
const JSON_START = /^\s*(\{|\[\s*([[{"“\]]|$|(-?[\d.]+|null|true|false)\s*(,|\]\s*$)))/;

const ownFormats = new Map<string, Pick<OwnFile, "kind" | "format">>([
  ["checkpoint", { kind: "checkpoint", format: "checkpoint" }],
  ["store", { kind: "store", format: "long-term store" }],
  ["journal", { kind: "journal", format: "journal" }],
  ["work", { kind: "work", format: "all of a student's work" }],
]);

/** The scan goes on past syntax errors, so a damaged checkpoint still gets the core's diagnosis. */
function ownFormatOf(text: string): string | undefined {
  if (!text.includes("memory-lab")) return undefined;
  return OWN_FORMAT.exec(scanJson(text).format ?? "")?.[1];
}

function readOwnFile(name: string, text: string): OwnFile {
  const known = ownFormats.get(name);
  if (!known) {
    throw new Refusal("unknown-format", `This is a "memory-lab/${name}" file, not a checkpoint.`);
  }
  return { ...known, text: text.replace(ROLE, (role) => role.toLowerCase()), warnings: [] };
}

/** A bad line in a list of messages would leave a hole in it, unless it is the last, cut off. */
function readJsonLines(text: string, into: Gathering): void {
  const lines = linesOf(text);
  const items: unknown[] = [];
  const bad: number[] = [];
  for (const line of lines) {
    scanJson(line.text);
    const item = tryParse(line.text);
    if (item !== undefined) items.push(Array.isArray(item) ? { messages: item } : item);
    else if (bad.push(line.number) > 100) break;
  }
  const [firstBad] = bad;
  const separate = "readItem" in (importerFor(items.find(importerFor)) ?? {}) && bad.length <= 100;
  if (firstBad !== undefined && !separate && firstBad !== lines.at(-1)?.number) {
    throw new Refusal("damaged", `Line ${firstBad} is not valid JSON.`);
  }
  for (const number of bad) into.warn(`Skipped line ${number}, which is not valid JSON.`);
  into.addItems(items);
}

function isJsonLines(text: string): boolean {
  const start = text.search(/\S/);
  const length = text.slice(start).search(/[\r\n]/);
  if (length < 0 || !/\S/.test(text.slice(start + length))) return false;
  const first = text.slice(start, start + length);
  scanJson(first);
  return tryParse(first) !== undefined;
}

/** A link may have a greeting around it. One inside JSON is just part of someone's message. */
function followLink(text: string): string {
  const start = JSON_START.test(text) ? -1 : text.search(LINK);
  if (start < 0) return text;
  return readLink(text.slice(start))?.text ?? text;
}

/** Tells what a text is from its content, and reads it. */
export function gatherText(given: string, into: Gathering): void {
  const text = followLink(unwrapPaste(given));
  if (text.trim() === "") throw new Refusal("unknown-format", "There is nothing in it.");
  if (text.startsWith("{\\rtf")) {
    throw new Refusal(
      "unknown-format",
      "This is a rich text (RTF) document, not plain text or JSON.",
    );
  }
  if (!JSON_START.test(text)) return into.add(readFactLines(text));
  const own = ownFormatOf(text);
  if (own) return into.add(readOwnFile(own, text));
  if (isJsonLines(text)) return readJsonLines(text, into);
  const value = parseJson(text);
  const list = objectOf(value).conversations ?? value;
  into.addItems(Array.isArray(list) ? listOf(list) : [value]);
}
