import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { asPackedWork } from "../../../../lib/lesson/record-schema.js";
import { makeLink } from "../../../../lib/transfer/link.js";
import { damagedValues } from "../../../../web/controller/storage/recovery.js";
import { encodeHead } from "../../../../web/controller/storage/work-head.js";
import { fromSuspendData } from "../../../../web/hosting/scorm/suspend-data.js";
import { SavedCheckpoints } from "../../../../web/work/stored/saved-checkpoints.js";
import { FakeStorage, openTab } from "../../../support/fake-browser.js";
import { readExport } from "../../../support/exported-work.js";

const released = () => JSON.parse(readFileSync("tests/fixtures/v1/work.json", "utf8"));

/** The released work file, with another value at this path. */
function changed(path: string, value: unknown) {
  const work = released();
  const keys = path.split(".");
  const last = keys.pop();
  keys.reduce((inner, key) => inner[key], work)[last] = value;
  return work;
}

const faults = [
  ["record.names", "Noor"],
  ["record.names.0", 7],
  ["record.changed", "last week"],
  ["record.steps", []],
  ["record.answers", undefined],
  ["record.steps.trim.met", {}],
  ["record.steps.trim.met.0.offset", -1],
  ["record.steps.trim.hints", "2"],
  ["record.steps.trim.written", null],
  ["record.stamps", "now"],
];

test("the work that the release exported is accepted as it is", () => {
  const { record, journals } = released();
  expect(asPackedWork(released())).toEqual({ record, journals });
});

test("a record that lists none of its journals is refused, and so is one whose texts are gone", () => {
  expect(() => asPackedWork(changed("record.journals", {}))).toThrow(/"record\.journals\.\d+" is/);
  expect(() => asPackedWork(changed("journals", {}))).toThrow(/"journals\.\d+" is missing/);
});

test.each(faults)("a wrong %s is named in a file, SCORM data and storage", (path, value) => {
  const work = changed(path, value);
  const named = `"${path}"`;
  expect(() => asPackedWork(work)).toThrow(named);
  const data = makeLink("", { kind: "work", text: JSON.stringify(work) });
  expect(() => fromSuspendData(data)).toThrow(named);

  const storage = new FakeStorage();
  const key = "memory-lab:/::memory:v1:work:a.0";
  const head = encodeHead({ record: work.record, journals: {}, damaged: [] });
  storage.setItem(key, head);
  const tab = openTab(storage);
  expect(tab.loaded).toBeUndefined();
  tab.say("new work");
  expect(storage.getItem(key)).toBe(head);
  expect(damagedValues(tab.saved)).toMatchObject([{ why: expect.stringContaining(named) }]);
});

test("a saved checkpoint with a wrong label is refused in a file, and set aside in storage", () => {
  const text = `${JSON.stringify({ name: "Lunch", time: "2026-01-01", turns: "six", facts: 0 })}\n{}`;
  const file = JSON.stringify({ ...released(), items: { "shelf:a": text } });
  expect(() => readExport(file)).toThrow('"turns"');
  const { saved } = openTab(new FakeStorage());
  saved.writeItem("shelf:a", text);
  expect(new SavedCheckpoints(saved).list()).toEqual([]);
  expect(damagedValues(saved)).toMatchObject([{ text, why: expect.stringContaining('"turns"') }]);
});
