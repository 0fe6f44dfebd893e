import { readFileSync } from "node:fs";
import lesson from "virtual:lab/memory";
import { expect, test } from "vitest";
import { readOptions } from "../../../../../lib/lesson/pack/options.js";
import { gatherWork, noteSteps } from "../../../../../web/hosting/embed/other-selections.js";
import { fingerprint } from "../../../../../web/hosting/embed/written-options.js";
import { Computer, newCore, usePageClock } from "../../../../support/node-page.js";

usePageClock();
const core = await newCore();

/** A browser in which the release stored the work of `steps="2-3,5"`. */
function withReleasedWork() {
  const computer = new Computer(core, lesson);
  const dump = JSON.parse(readFileSync("tests/fixtures/v1/local-storage/embed.json", "utf8"));
  for (const key in dump) computer.storage.setItem(key.replace("/week-3/", "/"), dump[key]);
  return computer;
}

async function embed(computer, written, taken = []) {
  const storageIdWith = (steps) => fingerprint({ ...written, steps });
  const tab = computer.newTab({ storageId: storageIdWith(written.steps) });
  const offered = readOptions(written, lesson).steps;
  gatherWork(tab.lab.saved, { lesson, offered, storageIdWith, taken });
  await tab.start();
  if (written.steps) noteSteps(tab.lab, written.steps);
  return tab;
}

const releasedPasses = (await embed(withReleasedWork(), { steps: "2-3,5" })).passes;

test.each(["2-5", "offline-demo,trim,new-session,relevance", "3", undefined])(
  "work that the release stored is still there when the steps become %s",
  async (steps) => {
    expect(releasedPasses).toContain("trim");
    expect((await embed(withReleasedWork(), { steps })).passes).toEqual(releasedPasses);
  },
);

test("the work follows each change of steps, however they are written, and is stored once", async () => {
  const computer = new Computer(core, lesson);
  const first = await embed(computer, { steps: "trim; 2" });
  await first.pass("trim");
  const second = await embed(computer, { steps: "4 3 2" });
  expect(first.lab.saved.status.state).toBe("overtaken");
  await second.pass("offline-demo");
  const third = await embed(computer, { steps: "trim; 2" });
  expect(third.passes).toEqual(["offline-demo", "trim"]);
  await third.act((lab) => lab.clear("lab"));
  expect(computer.storage.everything()).not.toContain("My name is Sam");
});

test("the work stays with an embed that starts differently, offers other steps, or is on the page", async () => {
  const computer = withReleasedWork();
  const own = fingerprint({ steps: "2-3,5" });
  expect((await embed(computer, { steps: "2-5", budget: "40" })).passes).toEqual([]);
  expect((await embed(computer, { steps: "6-7" })).passes).toEqual([]);
  expect((await embed(computer, { steps: "2-5" }, [own])).passes).toEqual([]);
  expect((await embed(computer, { steps: "2-3,5" })).passes).toEqual(releasedPasses);
});

test("if storage has no room for the move, the work stays where it was", async () => {
  const computer = withReleasedWork();
  const before = new Map(computer.storage.values);
  const { setItem } = computer.storage;
  computer.storage.setItem = function (key, value) {
    if (key.startsWith("memory-lab:/::") && key.includes("work:")) throw new Error("No room.");
    setItem.call(this, key, value);
  };
  await embed(computer, {});
  for (const [key, value] of before) expect(computer.storage.getItem(key)).toBe(value);
});
