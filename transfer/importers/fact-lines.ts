import type { FactList } from "../importable.js";
import { linesOf } from "../json-text.js";
import { Refusal } from "../limits.js";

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
  const facts = lines.map((line) => ({ text: line.text.replace(/^[-*•]\s+/, "") }));
  return { kind: "facts", format: "list of facts", facts, warnings: [] };
}
