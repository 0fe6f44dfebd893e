import * as v from "valibot";
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import type { Report } from "./mistakes.js";

type Path = readonly unknown[];

export interface Fields<T> {
  /** Absent when the text has mistakes, which have then been reported. */
  value?: T;
  lineOf(...path: Path): number;
}

/** A stretch of a file, with the number of its first line. */
export interface Passage {
  text: string;
  line: number;
}

export function splitFrontMatter(
  text: string,
  report: Report,
): { head: Passage; body: Passage } | undefined {
  const lines = text.split("\n");
  const open = lines.findIndex((line) => line.trim() !== "");
  if (lines[open]?.trim() !== "---") {
    report(Math.max(open, 0) + 1, "The file must begin with front matter between two --- lines.");
    return undefined;
  }
  const close = lines.findIndex((line, index) => index > open && line.trimEnd() === "---");
  if (close < 0) {
    report(open + 1, "The front matter that begins here has no closing --- line.");
    return undefined;
  }
  return {
    head: { text: lines.slice(open + 1, close).join("\n") + "\n", line: open + 2 },
    body: { text: lines.slice(close + 1).join("\n"), line: close + 2 },
  };
}

/** Reads YAML against a schema. Every scalar arrives as text, so "1.0" and "no" stay as typed. */
export function readFields<Schema extends v.GenericSchema>(
  schema: Schema,
  { text, line }: Passage,
  report: Report,
): Fields<v.InferOutput<Schema>> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { schema: "failsafe", lineCounter, prettyErrors: false });
  const lineAt = (offset: number) => line + lineCounter.linePos(offset).line - 1;
  const lineOf = (...path: Path) => lineAt(offsetOf(document.contents, path));

  const [error] = document.errors;
  if (error) {
    const advice = "Text that holds a colon or begins with a symbol needs quotes.";
    const quotable = !["DUPLICATE_KEY", "TAB_AS_INDENT"].includes(error.code);
    report(
      lineAt(error.pos[0]),
      `Not valid YAML: ${error.message}.${quotable ? ` ${advice}` : ""}`,
    );
    return { lineOf };
  }

  let data: unknown;
  try {
    data = document.toJS() ?? {};
  } catch (cause) {
    report(line, `Not valid YAML: ${(cause as Error).message}.`);
    return { lineOf };
  }
  const result = v.safeParse(schema, data);
  for (const issue of result.issues ?? []) {
    const path = issue.path?.map(({ key }) => key) ?? [];
    const name = path.findLast((key) => typeof key === "string");
    report(lineOf(...path), name ? `"${name}" ${issue.message}` : `This ${issue.message}`);
  }
  return { value: result.success ? result.output : undefined, lineOf };
}

/** Where the path's last key stands, or the nearest key above it that the text has. */
function offsetOf(root: unknown, path: Path): number {
  let node = root;
  let offset = 0;
  for (const key of path) {
    let marker: unknown;
    if (isMap(node)) {
      const pair = node.items.find((item) => isScalar(item.key) && item.key.value === key);
      [marker, node] = [pair?.key, pair?.value];
    } else if (isSeq(node)) {
      marker = node = node.items[Number(key)];
    }
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
  }
  return offset;
}
