import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { gradebookOf } from "../../../../../lib/lesson/gradebook/gradebook.js";
import { lmsFileOf } from "../../../../../lib/lesson/gradebook/lms-csv.js";
import { readRoster } from "../../../../../lib/lesson/gradebook/roster.js";
import {
  canvasExport,
  canvasZips,
  classInPairs,
  moodleWorksheet,
  moodleZips,
} from "../../../../support/class-in-pairs.js";
import { core, reportOn } from "../../../../support/instructor.js";
import { lessonOf } from "../../../../support/lessons.js";
import {
  importIntoCanvas,
  importIntoMoodleGradebook,
  importWorksheet,
} from "../../../../support/lms-imports.js";

const labs = ["memory", "budget", "sessions"].map(lessonOf);
const { students, submissions, expected } = await classInPairs(core, labs);
const findLab = async (id) => lessonOf(id);
const rosterOf = (text) => readRoster(new Blob([text]));
const byStudent = (keyOf, valueOf = ({ total }) => total) =>
  new Map(students.map((student) => [keyOf(student), valueOf(expected.get(student))]));

describe("120 students in pairs, with three labs, late files and resubmissions", async () => {
  const canvas = await reportOn(canvasZips(submissions), { findLab });
  const moodle = await reportOn(moodleZips(submissions), { findLab });

  test("get 120 right rows from Canvas's export, and Canvas records each total", async () => {
    const book = gradebookOf(canvas.tables, await rosterOf(canvasExport));
    const marks = book.rows.map(({ student, marks }) => [
      student.canvasId,
      marks.map(({ row }) => row.score),
    ]);
    expect(marks).toHaveLength(120);
    expect(new Map(marks)).toEqual(
      byStudent(
        ({ id }) => id,
        ({ passes }) => passes,
      ),
    );
    expect(book.unmatched).toEqual([]);
    const { grades, points, assignment } = importIntoCanvas(
      lmsFileOf("canvas", book).csv,
      students,
    );
    expect(grades).toEqual(byStudent(({ id }) => id));
    expect([assignment, points]).toEqual(["Memory Lab", book.outOf]);
  });

  test("get 120 right rows with no roster, and those who never submitted are listed", () => {
    const book = gradebookOf(canvas.tables);
    expect(book.rows).toHaveLength(120);
    const { csv, leftOut } = lmsFileOf("canvas", book);
    const sent = new Set(submissions.map(({ student }) => student.id));
    const known = [...byStudent(({ id }) => id)].filter(([id]) => sent.has(id));
    expect(importIntoCanvas(csv, students).grades).toEqual(new Map(known));
    expect(leftOut).toHaveLength(15);
  });

  test("get their totals, scaled, through the worksheet of one of three Moodle assignments", async () => {
    const book = gradebookOf(moodle.tables, await rosterOf(moodleWorksheet));
    const ids = students.map(({ participants }) => participants[2]);
    const scaled = ({ total }) => Number(((100 * total) / book.outOf).toFixed(2));
    expect(importWorksheet(lmsFileOf("moodle", book).csv, ids, 100)).toEqual(
      byStudent(({ participants }) => participants[2], scaled),
    );
  });

  test("get their totals through Moodle's gradebook, from a list with email addresses", async () => {
    const list = students.map(({ name, email }) => `${name} <${email}>`).join("\n");
    const { csv } = lmsFileOf("moodle", gradebookOf(moodle.tables, await rosterOf(list)), "Unit 3");
    const users = students.map(({ email }) => email);
    expect(
      importIntoMoodleGradebook(csv, { userColumn: "Email address", gradeColumn: "Unit 3", users }),
    ).toEqual(byStudent(({ email }) => email));
  });

  test("get the ids of one Moodle assignment when there is no roster", () => {
    const book = gradebookOf(moodle.tables);
    const { csv, count, leftOut, advice } = lmsFileOf("moodle", book);
    const all = byStudent(({ participants }) => participants[2]);
    const grades = importWorksheet(csv, [...all.keys()], book.outOf);
    expect([book.rows.length, grades.size, count, leftOut.length]).toEqual([120, 90, 90, 30]);
    for (const [id, grade] of grades) expect(grade).toBe(all.get(id));
    expect(advice).toContain("lab3.zip");
  });
});

describe("memory-lab report --gradebook", () => {
  const folder = mkdtempSync(join(tmpdir(), "gradebook-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const zips = canvasZips(submissions);
  const files = { ...zips, "roster.csv": canvasExport, "sam.txt": "Sam\nKim\n" };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const frozen = resolve("tests/fixtures/hand-in-v2.json");
  const run = (...args) =>
    spawnSync(process.execPath, [resolve("dist/cli/main.js"), "report", ...args], {
      cwd: folder,
      encoding: "utf8",
    });

  test("with --late ignore, the work that came on time counts", () => {
    const flags = ["--gradebook", "canvas", "--roster", "roster.csv", "--late", "ignore"];
    const { stdout, stderr } = run(...Object.keys(zips), ...flags);
    const onTime = [
      ...byStudent(
        ({ id }) => id,
        ({ onTime }) => onTime,
      ),
    ];
    expect(importIntoCanvas(stdout, students).grades).toEqual(
      new Map(onTime.filter(([, total]) => total > 0)),
    );
    expect(stderr).toMatch(/_LATE_.*: It was submitted late/);
    expect(stderr).toMatch(/^Lee, Ann .* was set aside\. It was submitted late/m);
    expect(stderr).not.toContain("No hand-in was found.");
    expect(stderr).toContain("Work from practice mode is in 114 of the 114 grades.");
  });

  test("lists on standard error who was not matched, and --labs chooses the total", () => {
    const { stdout, stderr } = run(
      frozen,
      "--gradebook",
      "canvas",
      "--roster",
      "sam.txt",
      "--labs",
      "memory",
    );
    expect(stdout.split("\r\n").slice(1)).toEqual(["Points Possible,,,,,8", "Sam,,,,,8", ""]);
    expect(stderr).toMatch(/^Kim: No hand-in.*\nNot matched: 李明, in .*hand-in-v2\.json/);
  });

  test.each([
    [["--gradebook", "canvas"], /Give the export of Canvas's gradebook/],
    [["--gradebook", "d2l"], /canvas, moodle/],
    [["--roster", "lab1.zip"], /lab1\.zip: .*Save it as CSV/],
    [["--labs", "clinic"], /No hand-in is for the lab "clinic"/],
  ])("fails with its cause for %j", (args, cause) => {
    const { stdout, stderr, status } = run(frozen, ...args);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(cause);
  });
});
