import { Command, Option } from "commander";
import { openAsBlob, readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import builtInLabs from "virtual:labs";
import sources from "virtual:sources";
import { type Gradebook, gradebookOf } from "../../lib/lesson/gradebook/gradebook.js";
import { withoutLate } from "../../lib/lesson/gradebook/late.js";
import type { Lms } from "../../lib/lesson/gradebook/lms-csv.js";
import type { Roster } from "../../lib/lesson/gradebook/roster.js";
import { gradebookLines, remarkLines, unmatchedLines } from "../../lib/lesson/gradebook/text.js";
import { gather, type Given } from "../../lib/lesson/hand-in/gather.js";
import { reportOf, type Report } from "../../lib/lesson/hand-in/table.js";
import { reportText } from "../../lib/lesson/hand-in/text-table.js";
import { readOptions } from "../../lib/lesson/pack/options.js";
import { readLab } from "../../lib/lesson/reader/index.js";
import type { Lab } from "../../lib/lesson/types.js";
import { sentenceOf } from "../../wasm/api/error.js";
import { type Core, loadCore } from "../../wasm/api/index.js";
import { readFolder } from "../lab-folder.js";
import { print, printCsv, printNotice, showStatus } from "../terminal.js";

interface Flags {
  csv?: boolean;
  lab?: string;
  steps?: string;
  gradebook?: Lms;
  roster?: string;
  column?: string;
  labs?: string;
  late: "count" | "ignore";
}

const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });

async function open(path: string): Promise<Blob> {
  if (path === "-") return new Blob([await buffer(process.stdin)]);
  const stats = statOf(path);
  if (!stats) throw new Error("There is no such file.");
  return stats.isFile() ? openAsBlob(path) : new Blob([await readFile(path)]);
}

function filesAt(path: string): Given[] {
  const inside = statOf(path)?.isDirectory()
    ? readdirSync(path, { recursive: true, withFileTypes: true })
        .filter((entry) => !entry.isDirectory())
        .map((entry) => join(entry.parentPath, entry.name))
    : [path];
  return inside.sort().map((name) => ({ name, open: () => open(name) }));
}

async function lessonIn(folder: string, core: Core): Promise<Lab> {
  if (statOf(folder)?.isDirectory()) return readLab(await readFolder(folder), sources, { core });
  const builtIn = builtInLabs.find(({ id }) => id === folder);
  if (builtIn) return builtIn.load();
  throw new Error(`${folder} is not a folder. Give the folder that holds lab.md.`);
}

/** Only on a terminal, and wiped when the last file is done. */
function showProgress(done: number, total: number): void {
  const bar = "#".repeat(Math.round((30 * done) / total)).padEnd(30);
  showStatus(done < total ? `[${bar}] ${done} of ${total} files` : "");
}

function nothingRead({ setAside: [first, ...rest] }: Report): Error {
  if (!first) return new Error("There are no files to check.");
  const others = rest.length > 0 ? ` None of the other ${rest.length} could be read either.` : "";
  return new Error(`${first.file}: ${first.cause}${others}`);
}

async function rosterAt(path: string): Promise<Roster> {
  const { readRoster } = await import("../../lib/lesson/gradebook/roster.js");
  try {
    return await readRoster(await open(path));
  } catch (cause) {
    throw new Error(`${path}: ${sentenceOf(cause)}`, { cause });
  }
}

function labsThatCount({ tables }: Report, list: string | undefined): Report["tables"] {
  const ids = tables.map(({ lab }) => lab.id);
  const wanted = list?.match(/[^\s,;]+/g) ?? ids;
  const unknown = wanted.find((id) => !ids.includes(id));
  if (!unknown) return tables.filter(({ lab }) => wanted.includes(lab.id));
  throw new Error(`No hand-in is for the lab "${unknown}". Use some of: ${ids.join(", ")}.`);
}

/** Whatever the file does not hold is said on standard error. */
async function printForLms(lms: Lms, book: Gradebook, column?: string): Promise<void> {
  const { lmsFileOf, rosterAdvice } = await import("../../lib/lesson/gradebook/lms-csv.js");
  const { csv, leftOut, advice } = lmsFileOf(lms, book, column);
  printCsv(csv);
  for (const line of [...remarkLines(book), ...unmatchedLines(book)]) printNotice(line);
  for (const { student, total } of leftOut) {
    printNotice(
      `Left out: ${student.name}, with ${total} of ${book.outOf}, has no id. ${rosterAdvice[lms]}`,
    );
  }
  printNotice(advice);
}

async function report(paths: string[], flags: Flags): Promise<void> {
  const { lab: folder, steps } = flags;
  const roster = flags.roster === undefined ? undefined : await rosterAt(flags.roster);
  const core = await loadCore();
  const own = folder === undefined ? undefined : await lessonIn(folder, core);
  const findLab = async (id: string) =>
    id === own?.id ? own : builtInLabs.find((lab) => lab.id === id)?.load();
  const found = await gather(paths.flatMap(filesAt), { core, findLab, onProgress: showProgress });
  const accepted = flags.late === "ignore" ? withoutLate(found, roster) : found;
  const result = reportOf(accepted, (lab) => readOptions({ steps }, lab).steps);
  if (result.tables.length === 0) throw nothingRead(result);
  const book = gradebookOf(labsThatCount(result, flags.labs), roster, undefined, accepted.setAside);

  if (flags.gradebook) {
    await printForLms(flags.gradebook, book, flags.column);
  } else if (flags.csv) {
    const { csvOf } = await import("../../lib/lesson/hand-in/csv.js");
    printCsv(csvOf(result.tables));
  } else {
    const addsUp = roster ?? result.tables.length > 1;
    return print(reportText(result, addsUp ? gradebookLines(book) : []).trimEnd());
  }
  for (const { file, cause } of result.setAside) {
    printNotice(`Set aside ${file}: ${cause}`);
  }
}

export default new Command("report")
  .description("check hand-ins by replaying them, and print the class table")
  .argument("<file...>", "hand-ins, folders or zips of them, or - for standard input")
  .option("--csv", "print the table as CSV for a spreadsheet")
  .option("--lab <dir>", "the folder of your own lesson, if the class did one")
  .option("--steps <steps>", "the steps that count, such as 1-5,7 (default: as most hand-ins say)")
  .addOption(
    new Option("--gradebook <lms>", "print each student's total as the CSV that this LMS imports")
      .choices(["canvas", "moodle"])
      .conflicts("csv"),
  )
  .option("--roster <file>", "a Canvas gradebook export, a Moodle grading worksheet or a list")
  .option("--column <name>", "the assignment's name in the LMS (default: Memory Lab)")
  .option("--labs <ids>", "the labs in the total, such as memory,budget (default: all)")
  .addOption(
    new Option("--late <rule>", "what to do with files that the LMS marks as late")
      .choices(["count", "ignore"])
      .default("count"),
  )
  .action(report);
