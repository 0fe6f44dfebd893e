import { stringify } from "csv-stringify/browser/esm/sync";
import type { Step } from "../types.js";
import { pointsIn } from "./check.js";
import { modeOf } from "./format.js";
import type { ClassTable, Row } from "./table.js";

/** Scores are split into numbers, since Excel would read "3/8" as a date. */
function recordOf(row: Row, prefix: string): Map<string, string | number> {
  const { names, score, time } = row.handIn;
  const heading = (number: number, step: Step) => `${prefix}Step ${number} ${step.title}`;
  return new Map<string, string | number>([
    ["Name", names[0] ?? ""],
    ["Partner", names.slice(1).join(" & ")],
    ["Score", row.score],
    ["Out of", row.outOf],
    ["Claimed score", score.passed],
    ["Claimed out of", score.total],
    ["Notes", row.notes.join(" ")],
    ["Hints", row.hints],
    ["Show me", row.shown],
    ["Predictions right", row.predictions.right],
    ["Predictions made", row.predictions.answered],
    ["Self-check right", row.selfCheck.right],
    ["Self-check answered", row.selfCheck.answered],
    ["Lab", row.lab.id],
    ["Made at (UTC)", new Date(time).toISOString().slice(0, 19).replace("T", " ")],
    ["File", row.file],
    ...row.counted.map((one) => [heading(one.number, one.step), pointsIn([one]).earned] as const),
    ...row.steps
      .filter(({ step, stated }) => step.write && stated)
      .map(
        ({ number, step, stated }) =>
          [`${heading(number, step)}: answer`, stated?.written ?? ""] as const,
      ),
  ]);
}

/** Excel needs the byte-order mark to read UTF-8. A text that could be a formula gets a leading '. */
export function csvOf(tables: ClassTable[]): string {
  const records = tables.flatMap(({ lab, rows }) =>
    rows.map((row) => recordOf(row, tables.length > 1 ? `${lab.id}: ` : "")),
  );
  const header = [...new Set(records.flatMap((record) => [...record.keys()]))];
  const lines = records.map((record) => header.map((column) => record.get(column)));
  // Programs read the other columns by position, so these come last, and only for graded work.
  const all = tables.flatMap(({ rows }) => rows);
  if (all.some(({ handIn }) => modeOf(handIn) === "graded")) {
    header.push("Mode", "Resets");
    for (const [at, { handIn, resets }] of all.entries()) {
      lines[at]?.push(modeOf(handIn), modeOf(handIn) === "graded" ? resets : undefined);
    }
  }
  return stringify([header, ...lines], {
    bom: true,
    record_delimiter: "windows",
    quoted_string: true,
    escape_formulas: true,
    cast: { string: (text) => text.replace(/[^\P{Cc}\n\t]/gu, "").trim() },
  });
}
