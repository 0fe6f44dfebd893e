import fc from "fast-check";
import { expect, test } from "vitest";
import {
  journalUpTo,
  losesWork,
  mergeChosenWork,
  mergeWork,
  passesOf,
} from "../../../../lib/lesson/merge.js";
import { asPackedWork } from "../../../../lib/lesson/record-schema.js";
import type { PackedWork } from "../../../../lib/lesson/record.js";
import { freshRecord, meetsAllGoals, stampsOf } from "../../../../lib/lesson/stamps.js";

const seeded = { seed: 15, numRuns: 500 };
const at = (time: number) => new Date(time).toISOString();

/** A step of two goals. Its journal holds one line for each word, and each tick rests on all. */
function workOf(steps, changed = 1): PackedWork {
  const record = { lab: "lab", labVersion: 1, changed: at(changed), open: "a", answers: [] };
  const work = { record: { ...record, steps: {}, journals: {}, stamps: {} }, journals: {} };
  for (const [step, version] of Object.entries<Record<string, never>>(steps)) {
    if (!version) continue;
    const { words, ticks = 0, journal = `${step}1`, written, ...stamps } = version;
    work.record.stamps[step] = { changed, ...stamps };
    if (!words) continue;
    const evidence = { journal, offset: words.length, time: at(stamps.passed ?? changed) };
    const met = [0, 1].map((goal) => (goal < ticks ? evidence : null));
    work.record.steps[step] = { journal, met, hints: 0, shown: false, written };
    work.record.journals[journal] = { step };
    work.journals[journal] = ["header", ...words, ""].join("\n");
    work.record.stamps[step] = stampsOf(work.record, step);
  }
  return work;
}

const time = fc.integer({ min: 1, max: 6 });
const version = fc.record(
  {
    changed: time,
    passed: time,
    reset: time,
    words: fc.array(fc.constantFrom("x", "y"), { maxLength: 3 }),
    ticks: fc.constantFrom(0, 1, 2, 2),
    written: fc.constantFrom("", "one", "two"),
  },
  { requiredKeys: ["changed", "ticks"] },
);
const steps = fc.record({ a: version, b: version, c: version }, { requiredKeys: [] });
const copy = fc.tuple(steps, time).map(([steps, changed]) => {
  const work = workOf(steps, changed);
  for (const step in steps) work.record.stamps[step] = stampsOf(work.record, step);
  return work;
});
const lead = fc.constantFrom("newest", "first");

const ticked = ({ record }: PackedWork) =>
  Object.keys(record.steps)
    .filter((step) => meetsAllGoals(record.steps[step]))
    .sort();

const proofOf = ({ record, journals }: PackedWork, step: string) =>
  record.steps[step].met.map(({ journal, offset }) => journalUpTo(journals[journal], offset));

test("merging a copy with itself, or with a copy that was merged already, changes nothing", () => {
  const property = fc.property(copy, copy, lead, (a, b, lead) => {
    expect(mergeWork(a, a, lead)).toEqual(a);
    const merged = mergeWork(a, b, lead);
    expect(mergeWork(merged, a, lead)).toEqual(merged);
    expect(mergeWork(merged, b, lead)).toEqual(merged);
  });
  fc.assert(property, seeded);
});

test("the passes do not depend on the order in which copies meet, or on which one leads", () => {
  const property = fc.property(copy, copy, copy, lead, lead, (a, b, c, one, two) => {
    const passes = passesOf(a.record, b.record, c.record);
    for (const [x, y, z] of [
      [a, b, c],
      [b, c, a],
      [c, b, a],
    ]) {
      expect(ticked(mergeWork(mergeWork(x, y, one), z, two))).toEqual(passes);
      expect(ticked(mergeWork(x, mergeWork(y, z, one), two))).toEqual(passes);
    }
  });
  fc.assert(property, seeded);
});

test("a pass that no reset took back survives, with the events that prove it", () => {
  const property = fc.property(copy, copy, lead, (a, b, lead) => {
    const before = structuredClone([a, b]);
    const merged = asPackedWork(mergeWork(a, b, lead));
    expect([a, b]).toEqual(before);
    for (const [own, other] of [
      [a, b],
      [b, a],
    ]) {
      const kept = ticked(own).filter((step) => !other.record.stamps[step]?.reset);
      expect(ticked(merged)).toEqual(expect.arrayContaining(kept));
    }
    for (const step of ticked(merged)) {
      const sources = [a, b].filter((work) => ticked(work).includes(step));
      expect(sources.map((work) => proofOf(work, step))).toContainEqual(proofOf(merged, step));
    }
  });
  fc.assert(property, seeded);
});

test("work that the student opens keeps the passes of both sides, whatever was reset", () => {
  const property = fc.property(copy, copy, (file, present) => {
    const both = new Set([...ticked(file), ...ticked(present)]);
    expect(ticked(mergeChosenWork(file, present))).toEqual([...both].sort());
  });
  fc.assert(property, seeded);
});

const passed = (time: number, words = ["x"]) => ({ words, ticks: 2, passed: time, changed: time });

test("a reset is not undone by an older copy, which is reported as work to keep", () => {
  const older = workOf({ a: passed(2) });
  const merged = mergeWork(older, workOf({ a: { changed: 3, reset: 2 } }), "first");
  expect(merged.record.steps).toEqual({});
  expect(losesWork(older, merged)).toBe(true);
});

test("a pass from a file survives a reset that only another copy remembers", () => {
  const opened = mergeChosenWork(workOf({ a: passed(2) }), workOf({}));
  const course = workOf({ a: { changed: 3, reset: 2 } });
  expect(ticked(mergeWork(opened, course, "newest"))).toEqual(["a"]);
});

test("a reset leaves a later pass from another computer, and so does resetting an unpassed step", () => {
  const elsewhere = workOf({ a: passed(3), b: passed(1) });
  const here = workOf({ a: { changed: 5, reset: 2 }, b: { changed: 5 } });
  const merged = mergeWork(here, elsewhere, "newest");
  expect(ticked(merged)).toEqual(["a", "b"]);
  expect(losesWork(elsewhere, merged)).toBe(false);
});

test("a pass made after a reset stands, even on a computer whose clock is behind", () => {
  const again = workOf({ a: { ...passed(1), reset: 5 } });
  expect(ticked(mergeWork(workOf({ a: { reset: 5 } }), again, "newest"))).toEqual(["a"]);
});

test("when both copies continued a journal, the newer is shown and the older proves its pass", () => {
  const older = workOf({ a: passed(2, ["x", "x"]) });
  const merged = mergeWork(older, workOf({ a: { changed: 3, words: ["x", "y"] } }), "newest");
  expect(merged.journals[merged.record.steps.a.journal]).toBe("header\nx\ny\n");
  expect(proofOf(merged, "a")[0]).toBe("header\nx\nx\n");
});

test("a different answer counts as lost work, and a chat that was only continued does not", () => {
  const newer = workOf({ a: { changed: 3, words: ["x", "y"], written: "new" } });
  for (const [written, isLost] of [
    ["old", true],
    [undefined, false],
  ]) {
    const older = workOf({ a: { changed: 2, words: ["x"], written } });
    expect(losesWork(older, mergeWork(older, newer, "newest"))).toBe(isLost);
  }
});

test("a prediction that was made late stays marked so, beside the help from both copies", () => {
  const [older, newer] = [workOf({ a: passed(2) }), workOf({ a: { changed: 3, words: ["y"] } })];
  Object.assign(older.record.steps.a, { prediction: 1, predictedLate: true, shown: true });
  Object.assign(newer.record.steps.a, { hints: 2 });
  const expected = { prediction: 1, predictedLate: true, shown: true, hints: 2 };
  expect(mergeWork(older, newer, "newest").record.steps.a).toMatchObject(expected);
});

test("a fresh start is not undone by the work that it left", () => {
  const earlier = workOf({ a: passed(2), b: { words: ["y"] } });
  const fresh = { record: freshRecord(earlier.record, 2), journals: {} };
  expect(mergeWork(earlier, fresh, "newest").record).toMatchObject({ labVersion: 2 });
  expect(mergeWork(earlier, fresh, "newest").journals).toEqual({});
});
