import type { Folder } from "./folder.js";
import { readFields } from "./front-matter.js";
import { stringFields } from "./schemas.js";

const slotsOf = (text: string): string[] => text.match(/\{\w+\}/g) ?? [];

/** Reads strings.yaml. Given the page's own table, it also checks each key and its slots. */
export function readStrings(
  folder: Folder,
  pageStrings?: Record<string, string>,
): Record<string, string> {
  const report = folder.reporter("strings.yaml");
  const text = folder.text("strings.yaml") ?? "";
  const { value = {}, lineOf } = readFields(stringFields, { text, line: 1 }, report);
  if (!pageStrings) return value;

  for (const [key, replacement] of Object.entries(value)) {
    // Any string may have a ".one" form, even where English needs none.
    const plural = key.replace(/\.one$/, "");
    if (!Object.hasOwn(pageStrings, plural)) {
      report(lineOf(key), `The page has no string "${key}".`);
      continue;
    }
    const original = pageStrings[plural] ?? "";
    for (const slot of slotsOf(replacement).filter((slot) => !original.includes(slot))) {
      report(lineOf(key), `"${key}" has no slot ${slot}. It replaces ${JSON.stringify(original)}.`);
    }
  }
  return value;
}
