import { describe, expect, test } from "vitest";
import { gradebookOf } from "../../../../../lib/lesson/gradebook/gradebook.js";
import { withoutLate } from "../../../../../lib/lesson/gradebook/late.js";
import { lmsFileOf } from "../../../../../lib/lesson/gradebook/lms-csv.js";
import { readRoster } from "../../../../../lib/lesson/gradebook/roster.js";
import { labelOf } from "../../../../../lib/lesson/gradebook/student.js";
import { remarkLines } from "../../../../../lib/lesson/gradebook/text.js";
import { searchFor } from "../../../../../lib/lesson/hand-in/names.js";
import { submitterOf } from "../../../../../lib/lesson/hand-in/submitter.js";
import { handInBy, reportOn } from "../../../../support/instructor.js";
import { importIntoCanvas } from "../../../../support/lms-imports.js";

const [full, half] = [await handInBy("A"), await handInBy("A", { stuckAt: "new-session" })];
const by = (handIn, names, day = 10) => ({ ...handIn, names, time: `2026-03-${day}T10:00:00Z` });

const canvas = `Student,ID,SIS Login ID,Section,Memory Lab (7),Quiz (8),Quiz (9)
Points Possible,,,,"2,5",1,1
"Lee, Ann",1,ann,A,,,
"Chen, Wei",2,wei1,A,,,
"Chen, Wei",3,wei2,A,,,
"Jones, Samuel",4,sam,A,,,`;

async function bookOf(files, roster = canvas, choices = undefined) {
  const { tables } = await reportOn(files);
  return gradebookOf(tables, roster ? await readRoster(new Blob([roster])) : undefined, choices);
}

const totalsIn = ({ rows }) =>
  Object.fromEntries(
    rows
      .filter(({ marks }) => marks[0])
      .map(({ student, total }) => [student.login ?? labelOf(student), total]),
  );
const unmatchedIn = ({ unmatched }) =>
  unmatched.map(({ name, candidates }) => [name, candidates.length]);
const notesOf = ({ rows }, login) =>
  rows.find(({ student }) => student.login === login).notes.join(" ");

test.each([
  ["a.zip/leeann_12_345_hand-in.json", { lms: "canvas", id: "12", isLate: false }],
  ["leeann_LATE_12_text.html (2)", { lms: "canvas", id: "12", isLate: true }],
  ["C:\\work\\leeann_12_345_a.zip/chenwei_9_9_a.json", { id: "12" }],
  ["a.zip/Ann Lee_77_assignsubmission_file_/a.json", { lms: "moodle", id: "77", name: "Ann Lee" }],
  ["Ann Lee_77_assignsubmission_onlinetext_onlinetext.html", { lms: "moodle", id: "77" }],
])("%s names its submitter", (path, submitter) =>
  expect(submitterOf(path)).toMatchObject(submitter),
);

test.each([
  "anon_12345_678_a.json",
  "LATE_anon_12345_6_a.json",
  "sam_2026_03_01.json",
  "lab_1.json",
])("%s names no submitter", (path) => expect(submitterOf(path)).toBeUndefined());

describe("a name that fits two students", () => {
  const files = { "leeann_1_10_a.json": by(full, ["Ann Lee", "Wei Chen"]) };

  test("is listed, and counts for neither until the instructor chooses", async () => {
    const book = await bookOf(files);
    expect([totalsIn(book), unmatchedIn(book)]).toEqual([{ ann: 8 }, [["Wei Chen", 2]]]);
    expect(notesOf(book, "wei1")).toContain("May be");
    const choices = new Map([[book.unmatched[0].key, "Chen, Wei (wei2)"]]);
    expect(totalsIn(await bookOf(files, canvas, choices))).toEqual({ ann: 8, wei2: 8 });
  });

  test("is settled by the id in the file that the partner submitted", async () => {
    const earlier = by(half, ["Wei Chen", "Ann Lee"], "09");
    const book = await bookOf({ ...files, "chenwei_3_11_a.json": earlier });
    expect([totalsIn(book), book.unmatched]).toEqual([{ ann: 8, wei2: 8 }, []]);
  });

  test("is settled by a login that is typed in its place", async () => {
    expect(totalsIn(await bookOf({ a: by(full, ["LEE, ann", "Wei1"]) }))).toEqual({
      ann: 8,
      wei1: 8,
    });
  });

  test("gives each submitter their own mark, also without a roster", async () => {
    const own = {
      "Wei Chen_2_assignsubmission_file/a": by(full, ["Wei Chen"]),
      "Wei Chen_3_assignsubmission_file/a": by(half, ["Wei Chen"]),
    };
    expect(totalsIn(await bookOf(own, ""))).toEqual({ "Wei Chen (2)": 8, "Wei Chen (3)": 4 });
    const book = await bookOf(own, "Wei Chen\nAnn Lee");
    expect([totalsIn(book), unmatchedIn(book)]).toEqual([
      {},
      [
        ["Wei Chen", 1],
        ["Wei Chen", 1],
      ],
    ]);
  });
});

test("a part of a name is never enough for a partner", async () => {
  const book = await bookOf({ "leeann_1_10_a.json": by(full, ["Annie", "Samuel"]) });
  expect(totalsIn(book)).toEqual({ ann: 8 });
  expect(unmatchedIn(book)).toContainEqual(["Samuel", 0]);
});

test("a submitter may type a nickname", async () => {
  const book = await bookOf({ "jonessamuel_4_10_a.json": by(full, ["Sam", "Ann Lee"]) });
  expect([totalsIn(book), book.unmatched, notesOf(book, "sam")]).toEqual([
    { ann: 8, sam: 8 },
    [],
    "",
  ]);
});

test("someone who is not on the roster does not pass their mark to a namesake", async () => {
  const book = await bookOf({ "leeann_99_10_a.json": by(full, ["Ann Lee"]) });
  expect([totalsIn(book), unmatchedIn(book)]).toEqual([{}, [["Ann Lee", 0]]]);
});

test("a submitter whom the file does not name gets the mark, with a note", async () => {
  const handIn = by(full, ["Ann Lee"]);
  const book = await bookOf({ "leeann_1_10_a.json": handIn, "jonessamuel_4_11_a.json": handIn });
  expect(totalsIn(book)).toEqual({ ann: 8, sam: 8 });
  expect(notesOf(book, "sam")).toMatch(/^Submitted a file that names only Ann Lee/);
});

describe("a resubmission", () => {
  const files = {
    "leeann_1_10_a.json": by(full, ["Ann Lee"]),
    "leeann_1_11_b.json": by(half, ["lee, ann"], 11),
  };

  test("replaces the earlier file, even if they share no work", async () => {
    const { rows, setAside } = await reportOn(files);
    expect(rows).toMatchObject([{ score: 4, notes: [] }]);
    expect(setAside).toEqual([
      { file: "leeann_1_10_a.json", cause: "It is an earlier version of leeann_1_11_b.json." },
    ]);
  });

  test("counts even if it is worse, with a note", async () => {
    const book = await bookOf(files);
    expect(totalsIn(book)).toEqual({ ann: 4 });
    expect(notesOf(book, "ann")).toContain("An earlier hand-in scored 8");
  });

  test("leaves a former partner their mark", async () => {
    const pair = { "leeann_1_10_a.json": by(full, ["Ann Lee", "Samuel Jones"]) };
    expect(totalsIn(await bookOf({ ...files, ...pair }))).toEqual({ ann: 4, sam: 8 });
  });
});

describe("a classmate's later file", () => {
  const pair = ["Samuel Jones", "Ann Lee"];
  const spoiled = {
    ...full,
    steps: full.steps.map((step, at) => (at < 4 ? step : { ...step, met: [] })),
  };
  const [ann, sam] = ["leeann_1_10_a.json", "jonessamuel_4_11_b.json"];

  test.each([
    ["other work", { [ann]: by(full, ["Ann Lee"]), [sam]: by(half, pair, 11) }],
    ["no LMS's names", { a: by(full, ["Ann Lee"]), b: by(half, pair, 11) }],
    ["the same two names", { [ann]: by(full, pair), [sam]: by(half, pair, 11) }],
    ["a spoiled copy of their work", { [ann]: by(full, pair), [sam]: by(spoiled, pair, 11) }],
    [
      "a new date on what the student has since replaced",
      {
        "leeann_1_9_a.json": by(half, pair, "09"),
        [ann]: by(full, ["Ann Lee"]),
        [sam]: by(half, pair, 11),
      },
    ],
    [
      "a spoiled copy of what both submitted",
      {
        "jonessamuel_4_9_a.json": by(full, pair),
        [ann]: by(full, pair),
        [sam]: by(spoiled, pair, 11),
      },
    ],
  ])("does not lower a student's mark, with %s", async (_, files) => {
    const book = await bookOf(files);
    expect(totalsIn(book).ann).toBe(8);
    expect(notesOf(book, "ann")).toMatch(
      /by Samuel Jones & Ann Lee\. That file does not count, because its score of 4/,
    );
  });

  test("counts if it scores more, and the notes say why and whose name is shared", async () => {
    const book = await bookOf({ [ann]: by(half, ["Ann Lee"]), [sam]: by(full, pair, 11) });
    expect(totalsIn(book)).toEqual({ ann: 8, sam: 8 });
    expect(notesOf(book, "ann")).toContain(`Their own file, ${ann}, scores 4. ${sam} counts`);
    expect(notesOf(book, "sam")).toContain(`Shares the name “Ann Lee” with ${ann}.`);
  });
});

test("work is late only if every copy of it is, and a partner's copy is not set aside", async () => {
  const handIn = by(full, ["Ann Lee", "Samuel Jones"]);
  const late = { "leeann_LATE_1_10_a.json": handIn };
  const both = { ...late, "jonessamuel_4_11_a.json": handIn };
  const lateIn = ({ rows }) => rows.flatMap(({ marks }) => marks[0]?.isLate ?? []);
  expect(lateIn(await bookOf(late))).toEqual([true, true]);
  expect(lateIn(await bookOf(both))).toEqual([false, false]);
  expect((await reportOn(both)).setAside).toEqual([]);
});

test("a student whose file is damaged or too late is not said to have handed in nothing", async () => {
  const { rows, setAside } = await reportOn({
    "chenwei_2_9_a.json": JSON.stringify(full).slice(0, 300),
    "leeann_LATE_1_10_a.json": by(full, ["Ann Lee", "Samuel Jones"]),
  });
  const unused = withoutLate({ checked: rows, setAside }).setAside;
  const { tables } = await reportOn({ a: by(half, ["Someone Else"]) });
  const book = gradebookOf(tables, await readRoster(new Blob([canvas])), undefined, unused);
  const late = "leeann_LATE_1_10_a.json was set aside. It was submitted late.";
  expect(remarkLines(book)).toEqual([
    expect.stringMatching(/^Chen, Wei \(wei1\): chenwei_2_9_a.json was set aside\. .*cut/),
    "Chen, Wei (wei2): No hand-in was found.",
    `Jones, Samuel (sam): ${late}`,
    `Lee, Ann (ann): ${late}`,
  ]);
});

test.each(["Ann Núñez", "nunez, ann", " ann  nu", ""])(
  "a search for %j finds Núñez, Ann",
  (sought) => {
    expect(searchFor(sought)("Núñez, Ann")).toBe(true);
    expect(searchFor(`${sought} Bo`)("Núñez, Ann")).toBe(false);
  },
);

test("Moodle's worksheet says who was late, and needs no names", async () => {
  const worksheet = `Identifier,Status,Grade,Maximum Grade,Last modified (grade)
Participant 5,Submitted for grading - 2 days late,,10.00,"Monday, 2 March 2026, 9:00 AM"`;
  const book = await bookOf(
    { "Participant_5_assignsubmission_file/a": by(half, ["Ann"]) },
    worksheet,
  );
  expect(book.rows).toMatchObject([{ marks: [{ isLate: true }] }]);
  expect(lmsFileOf("moodle", book).csv).toContain(',5,10,"Monday, 2 March 2026, 9:00 AM"\r\n');
});

describe("the file for Canvas", () => {
  const files = { a: by(half, ["Ann Lee"]) };

  test("fills an assignment that exists, on its own scale, and leaves the others' grades alone", async () => {
    const { csv } = lmsFileOf("canvas", await bookOf(files));
    expect(importIntoCanvas(csv, [{ id: "1" }, { id: "2" }])).toEqual({
      assignment: "Memory Lab (7)",
      points: 2.5,
      grades: new Map([["1", 1.25]]),
      askedAbout: [],
    });
  });

  test("comes with a warning if it would make a new assignment", async () => {
    const book = await bookOf(files);
    expect(lmsFileOf("canvas", book, "Unit 9").advice).toContain("Canvas will make a new one");
    expect(lmsFileOf("canvas", book).advice).not.toContain("new one");
  });

  test("refuses a column that Canvas would ignore or that fits two assignments", async () => {
    const book = await bookOf(files);
    expect(() => lmsFileOf("canvas", book, "Lab Final Score")).toThrow("Canvas ignores");
    expect(() => lmsFileOf("canvas", book, "quiz")).toThrow('"Quiz (8)" or "Quiz (9)"');
  });

  test("does not let Canvas choose between namesakes by name", async () => {
    const list = "Wei Chen,a@example.edu\nWei Chen,b@example.edu";
    const { csv } = lmsFileOf("canvas", await bookOf({ a: by(full, ["b@example.edu"]) }, list));
    const { grades, askedAbout } = importIntoCanvas(csv, [{ id: "1", name: "Wei Chen" }]);
    expect([grades.size, askedAbout.length]).toEqual([0, 1]);
  });

  test("keeps a name that looks like a formula as text", async () => {
    const book = await bookOf({ "sum_1_2_a.json": by(full, ["=SUM()"]) }, "");
    expect(lmsFileOf("canvas", book).csv).toContain("\r\n'=SUM(),1,");
  });
});
