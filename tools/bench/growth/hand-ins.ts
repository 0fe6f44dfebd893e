import { gradebookOf } from "../../../lib/lesson/gradebook/gradebook.js";
import { lmsFileOf } from "../../../lib/lesson/gradebook/lms-csv.js";
import { readRoster } from "../../../lib/lesson/gradebook/roster.js";
import { gradebookLines } from "../../../lib/lesson/gradebook/text.js";
import { checkHandIn } from "../../../lib/lesson/hand-in/check.js";
import { gather } from "../../../lib/lesson/hand-in/gather.js";
import { reportOf } from "../../../lib/lesson/hand-in/table.js";
import { reportText } from "../../../lib/lesson/hand-in/text-table.js";
import type { Core } from "../../../wasm/api/index.js";
import { classOf, type Likeness, longHandIn, memoryLab, rosterOf } from "./hand-in-samples.js";
import type { GrowthRow } from "./measure.js";

async function gathered(core: Core, files: Record<string, string>) {
  const lab = await memoryLab();
  const given = Object.entries(files).map(([name, text]) => ({
    name,
    open: () => Promise.resolve(new Blob([text])),
  }));
  return gather(given, { core, findLab: () => Promise.resolve(lab) });
}

const checking = (write: "manual" | "all"): GrowthRow => ({
  name: `Check one with n facts and n/10 exchanges, under \`write: "${write}"\``,
  size: 1000,
  async prepare(core, n) {
    const [lab, handIn] = [await memoryLab(), await longHandIn(core, n, write)];
    return () => checkHandIn(core, lab, handIn);
  },
});

/** Each file is checked by itself, so the time of that would hide how the comparing grows. */
function tabulating(likeness: Likeness): GrowthRow {
  const classes = new Map<number, ReturnType<typeof gathered>>();
  return {
    name: `The tables and Canvas's file, from a roster and n checked ones that are ${likeness}`,
    size: 200,
    async prepare(core, n) {
      if (!classes.has(n)) classes.set(n, gathered(core, await classOf(core, n, likeness, 3)));
      const found = await classes.get(n)!;
      return async () => {
        const report = reportOf(found);
        const book = gradebookOf(report.tables, await readRoster(new Blob([rosterOf(n)])));
        return [reportText(report, gradebookLines(book)), lmsFileOf("canvas", book)];
      };
    },
  };
}

export const handInRows: GrowthRow[] = [
  checking("manual"),
  checking("all"),
  {
    name: "`report` on n files",
    size: 200,
    async prepare(core, n) {
      const files = await classOf(core, n, "all different", 3);
      return async () => reportText(reportOf(await gathered(core, files)));
    },
  },
  tabulating("all different"),
  tabulating("copies"),
  tabulating("near copies"),
  tabulating("near copies under one name"),
];
