import lesson from "virtual:lab/memory";
import { expect, test } from "vitest";
import { otherCopies } from "../../../../web/controller/storage/recovery.js";
import { restoreOtherCopy } from "../../../../web/work/stored/restore.js";
import { Computer, newCore, usePageClock } from "../../../support/node-page.js";

usePageClock();
const core = await newCore();

async function twoTabs() {
  const computer = new Computer(core, lesson);
  const one = await computer.open();
  await one.pass("offline-demo");
  return { computer, one, two: await computer.open() };
}

test("each tab shows the other's passes, and keeps its own chat", async () => {
  const { computer, one, two } = await twoTabs();
  await one.say("I live in Leeds.");
  await two.say("I live in York.");
  await one.pass("trim");
  await two.pass("forget");
  for (const [tab, town] of [
    [one, "Leeds"],
    [two, "York"],
    [await computer.open(), "live in"],
  ]) {
    expect(tab.passes).toEqual(["offline-demo", "trim", "forget"]);
    expect(tab.lab.work.agentOf("offline-demo").shortTerm.turns().at(-2).content).toContain(town);
  }
});

test("a tab that only watches shows each pass, and stores no second copy", async () => {
  const { one, two } = await twoTabs();
  await one.pass("trim");
  expect(two.passes).toEqual(["offline-demo", "trim"]);
  expect(one.lab.saved.status.otherCopies).toBe(0);
});

test("a reset in one tab is not undone by the other, and its Undo reaches both", async () => {
  const { one, two } = await twoTabs();
  await two.say("I live in York.");
  await one.act((lab) => lab.resetStep());
  await two.go("trim");
  expect([one.passes, two.passes]).toEqual([[], []]);
  await one.act((lab) => lab.messages.notice.undo());
  expect([one.passes, two.passes]).toEqual([["offline-demo"], ["offline-demo"]]);
});

test("a reset reaches the other tab when storage has no room for a second head", async () => {
  const { computer, one, two } = await twoTabs();
  computer.storage.quota = computer.storage.used;
  await two.act((lab) => lab.resetStep());
  expect(one.passes).toEqual([]);
  expect(one.lab.saved.status.state).not.toBe("cleared");
});

test("a tab whose copy was taken over by the other does not say that it was cleared", async () => {
  const { one, two } = await twoTabs();
  await two.say("I live in York.");
  await one.act((lab) => restoreOtherCopy(lab, otherCopies(lab.saved)[0].id, "Copy", "Done."));
  expect(two.lab.saved.status.state).toBe("overtaken");
});

test("after one tab clears the work, the other stores it only when the student asks", async () => {
  const { computer, one, two } = await twoTabs();
  await one.act(async (lab) => {
    await lab.clear("lab");
    lab.save();
  });
  await two.say("Hello.");
  expect(two.lab.saved.status.state).toBe("cleared");
  expect(computer.storage.everything()).not.toContain("My name is Sam");
  await two.act((lab) => lab.save({ again: true }));
  expect(two.lab.saved.status.state).toBe("saved");
  expect(one.passes).toEqual(["offline-demo"]);
});
