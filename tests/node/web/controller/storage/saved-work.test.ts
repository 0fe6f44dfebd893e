import { expect, test } from "vitest";
import { SavedWork } from "../../../../../web/controller/storage/saved-work.js";
import { FakeJournal, FakeStorage, openTab } from "../../../../support/fake-browser.js";

test("work is there after a reload that follows an action at once", () => {
  const storage = new FakeStorage();
  const tab = openTab(storage);
  expect(tab.saved.status.state).toBe("empty");
  for (let n = 0; n < 300; n++) tab.say("a line of some length 😀");
  expect(tab.saved.status.state).toBe("saved");
  const again = openTab(storage);
  expect(again.loaded.journals.main).toBe(tab.main.text());
  expect(again.saved.status).toMatchObject({ otherCopies: 0, damaged: 0 });
});

test("a save writes no more after a long history than after a short one", () => {
  const costAfter = (events) => {
    const storage = new FakeStorage();
    const tab = openTab(storage);
    tab.say("an earlier line", events);
    storage.written = 0;
    for (let n = 0; n < 500; n++) tab.say("one more");
    return storage.written;
  };
  expect(costAfter(100_000)).toBeLessThan(costAfter(100) * 1.2);
});

test("a journal that is not loaded stays, and one that left the record goes", () => {
  const storage = new FakeStorage();
  const tab = openTab(storage);
  tab.journals.set("other", new FakeJournal().add("from another step", 400));
  tab.say("hello");
  const next = openTab(storage);
  next.save(new Map([["main", next.main.add("again")]]));
  expect(openTab(storage).loaded.journals.other).toBe(tab.journals.get("other").text());
  next.journals.delete("other");
  next.save();
  expect(storage.everything()).not.toContain("from another step");
});

test("forgotten text leaves storage, even with no room for a second copy of the journal", () => {
  const storage = new FakeStorage();
  const tab = openTab(storage);
  tab.say("the locker code is 4417");
  tab.say("filler", 20_000);
  storage.quota = storage.used + 6000;
  tab.main.redact("the locker code is 4417");
  tab.save();
  expect(tab.saved.status.state).toBe("saved");
  expect(storage.everything()).not.toContain("locker");
  expect(openTab(storage).loaded.journals.main).toBe(tab.main.text());
});

test.each([0, 1, 2, 3])("a save that fails at write %i leaves the earlier one whole", (writes) => {
  const storage = new FakeStorage();
  const tab = openTab(storage);
  tab.say("early", 300);
  const before = new Map(storage.values);
  storage.failAfter = writes;
  tab.say("a later line", 350);
  expect(tab.saved.status.state).toBe("full");
  expect(storage.values).toEqual(before);
  storage.failAfter = Infinity;
  tab.save();
  expect(tab.saved.status.state).toBe("saved");
  expect(openTab(storage).loaded.journals.main).toBe(tab.main.text());
});

test("an item that does not fit is reported until it is stored, and can be read meanwhile", () => {
  const storage = new FakeStorage(2000);
  const tab = openTab(storage);
  expect(tab.saved.writeItem("big", "x".repeat(3000))).toBe(false);
  tab.say("small enough");
  expect(tab.saved.status.state).toBe("full");
  expect(tab.saved.readItem("big")).toHaveLength(3000);
  storage.quota = 9000;
  tab.save();
  expect(tab.saved.status.state).toBe("saved");
  expect(openTab(storage).saved.readItem("big")).toHaveLength(3000);
});

test("storage that throws when it is touched is reported as blocked, and items work from memory", () => {
  const refuse = {
    get() {
      throw new DOMException("Denied.", "SecurityError");
    },
  };
  const host = Object.defineProperties(new EventTarget(), {
    localStorage: refuse,
    sessionStorage: refuse,
  });
  const saved = new SavedWork({ labId: "memory", path: "/" }, host);
  expect(saved.load()).toBeUndefined();
  expect(saved.status.state).toBe("blocked");
  expect(saved.writeItem("a", "text")).toBe(false);
  expect(saved.readItem("a")).toBe("text");
});

test("labs at two paths or with two ids stay apart, and clearing one leaves the rest", () => {
  const storage = new FakeStorage();
  storage.setItem("theme", "dark");
  const places = [{ path: "/a/" }, { path: "/a/b/" }, { path: "/a/", storageId: "x:v1" }];
  places.forEach((place, at) => openTab(storage, place).say(`lab ${at}`));
  openTab(storage, { path: "/a/index.html" }).saved.clear();
  const texts = places.map((place) => openTab(storage, place).loaded?.journals.main);
  expect(texts).toEqual([undefined, '{"0":"lab 1"}\n', '{"0":"lab 2"}\n']);
  expect(storage.getItem("theme")).toBe("dark");
});

test("two tabs that both change the work each keep theirs, and each reloads into its own", () => {
  const storage = new FakeStorage();
  openTab(storage).say("shared past", 500);
  const [one, two] = [openTab(storage), openTab(storage)];
  one.main.redact("shared past");
  one.say("fact A");
  two.say("fact B");
  expect(two.saved.status.otherCopies).toBe(1);
  for (const { sessionStorage, main } of [one, two]) {
    expect(openTab(storage, { sessionStorage }).loaded.journals.main).toBe(main.text());
  }
});

test("opening a second tab and changing nothing makes no second copy", () => {
  const storage = new FakeStorage();
  const one = openTab(storage);
  one.say("first");
  openTab(storage).save();
  one.say("second");
  expect(openTab(storage).saved.status.otherCopies).toBe(0);
});

test("a tab whose saved work was removed from outside stops saying that it is saved", () => {
  const storage = new FakeStorage();
  const tab = openTab(storage);
  tab.say("mine", 400);
  openTab(storage).saved.clear();
  tab.host.dispatchEvent(Object.assign(new Event("storage"), { key: null, newValue: null }));
  expect(tab.saved.status.state).toBe("cleared");
  tab.save();
  expect(openTab(storage).loaded.journals.main).toBe(tab.main.text());
});

test.each(["work:", "part:"])("a damaged %s value is counted and never overwritten", (kind) => {
  const storage = new FakeStorage();
  openTab(storage).say("precious", 400);
  const key = [...storage.values.keys()].find((key) => key.includes(kind));
  const damaged = storage.getItem(key).slice(0, -9);
  storage.setItem(key, damaged);
  const tab = openTab(storage);
  expect(tab.main.text()).toBe("");
  tab.say("new work", 400);
  expect(storage.getItem(key)).toBe(damaged);
  expect(openTab(storage).saved.status.damaged).toBe(1);
});

test("a journal or item that will not load is set aside before its name is used again", () => {
  const storage = new FakeStorage();
  const first = openTab(storage);
  first.say("will not replay");
  first.saved.writeItem("store", "will not parse");
  const tab = openTab(storage);
  tab.saved.setAside("main", "Line 1 is not an event.");
  tab.saved.setAside("store", "It is not JSON.");
  tab.journals.set("main", new FakeJournal());
  tab.say("fresh");
  tab.saved.writeItem("store", "{}");
  expect(openTab(storage).saved.status.damaged).toBe(2);
  expect(storage.everything()).toMatch(/will not replay/);
  expect(storage.everything()).toMatch(/will not parse/);
});

test.each([0, 1, 300])("a pass is saved beside a step that outgrew its %i saved lines", (lines) => {
  const storage = new FakeStorage(50_000);
  const { saved } = openTab(storage);
  const time = new Date(0).toISOString();
  const record = { lab: "memory", labVersion: 1, changed: time, answers: [] };
  const work = { ...record, open: "", steps: {}, journals: {} };
  const journals = new Map();
  const act = (step, count) => {
    const journal = (journals.get(step) ?? new FakeJournal()).add(`said in ${step}`, count);
    journals.set(step, journal);
    const met = [{ journal: step, offset: journal.length, time }];
    work.open = step;
    work.steps[step] = { journal: step, met, hints: 0, shown: false };
    work.journals[step] = { step };
    saved.save(work, journals);
  };
  if (lines > 0) act("free-play", lines);
  const earlier = openTab(storage).loaded;
  act("free-play", 5000);
  expect(saved.status.leftOut).toBeUndefined();
  act("trim", 200);
  act("forget", 2);
  expect(saved.status).toMatchObject({ state: "full", leftOut: ["free-play"] });

  const { loaded, saved: reopened } = openTab(storage);
  expect(reopened.status).toMatchObject({ damaged: 0, otherCopies: 0 });
  expect(loaded.record.steps).toEqual({
    ...work.steps,
    "free-play": earlier?.record.steps["free-play"],
  });
  expect(loaded.journals).toEqual({
    ...earlier?.journals,
    trim: journals.get("trim").text(),
    forget: journals.get("forget").text(),
  });

  storage.quota = 1_000_000;
  act("forget", 1);
  expect(saved.status.state).toBe("saved");
  expect(saved.status.leftOut).toBeUndefined();
  expect(openTab(storage).loaded.journals["free-play"]).toBe(journals.get("free-play").text());
});
