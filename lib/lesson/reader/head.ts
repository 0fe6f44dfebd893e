import type { Folder } from "./folder.js";
import { readFields, splitFrontMatter } from "./front-matter.js";
import { labFields } from "./schemas.js";

export const stepFileName = /^\d+[-_ ][^/]+\.md$/i;

/** The front matter of lab.md. */
export function readHead(folder: Folder) {
  const report = folder.reporter("lab.md");
  if (!folder.has("lab.md")) report(1, "This file is missing. It gives the lab's id and title.");
  const text = folder.text("lab.md");
  const parts = text === undefined ? undefined : splitFrontMatter(text, report);
  return parts && readFields(labFields, parts.head, report);
}
