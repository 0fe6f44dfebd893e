import "../../web/controller/storage/head-schema.js";
import { SavedWork } from "../../web/controller/storage/saved-work.js";

/** A Storage that counts characters against a quota, as browsers do. */
export class FakeStorage {
  values = new Map();
  used = 0;
  written = 0;
  /** Writes that succeed before one is made to fail. */
  failAfter = Infinity;
  #keys;

  constructor(public quota = 5_242_880) {}

  get length() {
    return this.values.size;
  }
  key(at) {
    return (this.#keys ??= [...this.values.keys()])[at] ?? null;
  }
  getItem(key) {
    return this.values.get(key) ?? null;
  }
  setItem(key, value) {
    const growth = key.length + value.length - this.#sizeOf(key);
    if (this.failAfter-- <= 0 || (growth > 0 && this.used + growth > this.quota)) {
      throw new DOMException("No room.", "QuotaExceededError");
    }
    this.used += growth;
    this.written += value.length;
    this.values.set(key, value);
    this.#keys = undefined;
  }
  removeItem(key) {
    this.used -= this.#sizeOf(key);
    this.values.delete(key);
    this.#keys = undefined;
  }
  everything() {
    return [...this.values].flat().join("\n");
  }
  #sizeOf(key) {
    return this.values.has(key) ? key.length + this.values.get(key).length : 0;
  }
}

export class FakeJournal {
  revision = 0;
  lines: string[];

  constructor(text = "") {
    this.lines = text.match(/.*\n/g) ?? [];
  }
  get length() {
    return this.lines.length;
  }
  text(offset = 0) {
    return this.lines.slice(offset).join("");
  }
  add(text, count = 1) {
    for (let n = 0; n < count; n++) this.lines.push(`{"${this.length}":"${text}"}\n`);
    return this;
  }
  redact(text) {
    this.lines = this.lines.map((line) => line.replace(text, ""));
    this.revision++;
  }
}

let clock = Date.UTC(2026, 0, 1);

/** Opens the lab as a tab would, with every stored journal loaded. */
export function openTab(localStorage, { sessionStorage = new FakeStorage(), ...place } = {}) {
  const host = Object.assign(new EventTarget(), { localStorage, sessionStorage });
  const saved = new SavedWork({ labId: "memory", path: "/", ...place }, host);
  const loaded = saved.load();
  const texts = Object.entries(loaded?.journals ?? { main: "" });
  const journals = new Map(texts.map(([id, text]) => [id, new FakeJournal(text)]));
  const save = (given = journals) => {
    const record = {
      lab: "memory",
      labVersion: 1,
      changed: new Date((clock += 1000)).toISOString(),
      open: "trim",
      steps: {},
      journals: Object.fromEntries([...journals.keys()].map((id) => [id, { step: "trim" }])),
      answers: [],
    };
    saved.save(record, given);
  };
  const say = (text, count = 1) => {
    journals.get("main").add(text, count);
    save();
  };
  return { host, saved, loaded, journals, main: journals.get("main"), save, say, sessionStorage };
}
