import { Skipped, type FactList } from "../base/importable.js";
import { linesOf } from "../base/json-text.js";
import { Refusal } from "../base/limits.js";

const HEADING = /^#{1,6}\s|^.{1,60}:$|^[-=*_]{3,}$/;
const BULLET = /^[-*•]\s+/;
const NUMBER = /^\d{1,3}[.)]\s+/;
const JSON_MEMBER = /^[[{]?\s*["“][\w-]+["”]\s*:|["”],\s*["“][\w-]+["”]:/;

/** Plain text with one fact a line. Any text would do, so this refuses what is plainly not that. */
export function readFactLines(text: string): FactList {
  if (/^\s*<(!doctype|html|\?xml)/i.test(text)) {
    throw new Refusal("unknown-format", "This is a web page or XML. From an export, open the zip.");
  }
  const lines = linesOf(text);
  if (lines.filter((line) => JSON_MEMBER.test(line.text)).length * 4 > lines.length) {
    throw new Refusal("damaged", "This looks like JSON that does not start at its first bracket.");
  }
  const stated = lines.map((line) => line.text).filter((line) => !HEADING.test(line));
  if (stated.length === 0) throw new Refusal("unknown-format", "It has headings, but no facts.");
  // A number on one line alone may be part of the fact: "1. FC Köln is my team".
  const numbered = stated.filter((line) => NUMBER.test(line)).length > 1;
  const facts = stated.map((line) => ({
    text: line.replace(numbered && NUMBER.test(line) ? NUMBER : BULLET, ""),
  }));
  const skipped = new Skipped();
  skipped.add("heading(s)", lines.length - stated.length);
  return { kind: "facts", format: "list of facts", facts, warnings: skipped.warnings() };
}
