import type { JournalText, PackedWork, WorkRecord } from "../../../lib/lesson/record.js";
import { checksum } from "../../../lib/transfer/checksum.js";
import { failureOf, uniqueName, type KeySpace } from "./key-space.js";
import { partNames, readJournal, StoredJournal } from "./stored-journal.js";
import {
  decodeHead,
  encodeHead,
  HEAD,
  releaseParts,
  withStepsOf,
  type DamagedJournal,
  type WorkHead,
} from "./work-head.js";

/** No browser's localStorage holds this many characters, so trying would only waste time. */
const HOPELESS_LENGTH = 11_000_000;

const apartFromTime = (head: WorkHead) =>
  JSON.stringify({ ...head, record: { ...head.record, changed: "" } });

/**
 * One tab's line of saves. Each save is a head under a new name, and replaces only the head that it
 * grew from. So two tabs never write to one key: when both change the work, there are two heads.
 */
export class WorkWriter {
  readonly id = uniqueName();
  damaged: DamagedJournal[] = [];
  /** The steps that the last save had no room for, if it did save all the others. */
  leftOut: string[] = [];
  private base: { name: string; text: string; head: WorkHead } | undefined;
  private readonly journals = new Map<string, StoredJournal>();
  /** Parts that the next head may no longer need. */
  private loose = new Set<string>();
  private saves = 0;

  constructor(private readonly keys: KeySpace) {}

  get headName(): string | undefined {
    return this.base?.name;
  }

  /** True if the head that this tab last read or wrote has since been replaced or removed. */
  get overtaken(): boolean {
    return this.base !== undefined && this.keys.get(this.base.name) !== this.base.text;
  }

  /** Continues from a stored head. A journal that has been damaged reads as empty. */
  resume(name: string): PackedWork | undefined {
    const text = this.keys.get(name) ?? "";
    const head = decodeHead(text);
    if (!head) return undefined;
    this.base = { name, text, head };
    this.damaged = [...head.damaged];
    const texts = new Map<string, string>();
    for (const [id, layout] of Object.entries(head.journals)) {
      const journal = readJournal(this.keys, layout);
      this.journals.set(id, new StoredJournal(layout, journal));
      if (checksum(journal) === layout.sum) texts.set(id, journal);
      else this.setAside(id, "");
    }
    const journals = Object.keys(head.record.journals).map(
      (id) => [id, texts.get(id) ?? ""] as const,
    );
    return { record: structuredClone(head.record), journals: Object.fromEntries(journals) };
  }

  /** Returns false if there is no such journal. */
  setAside(id: string, why: string): boolean {
    const journal = this.journals.get(id);
    if (!journal) return false;
    const name = this.base?.head.record.journals[id]?.step ?? id;
    this.damaged.push({ id: `journal:${uniqueName()}`, name, why, layout: journal.layout });
    return this.journals.delete(id);
  }

  discardDamaged(id: string): void {
    const entry = this.damaged.find((damaged) => damaged.id === id);
    if (!entry || !this.base) return;
    this.damaged = this.damaged.filter((damaged) => damaged !== entry);
    for (const part of partNames(entry.layout)) this.loose.add(part);
    this.save(this.base.head.record, new Map());
  }

  /**
   * Throws the storage's error unless all of the work was saved. If it does not fit, the steps with
   * the most to write are left as they were last saved, until the open step and the rest do fit.
   */
  save(record: WorkRecord, sources: ReadonlyMap<string, JournalText>): void {
    this.follow(record, sources);
    this.leftOut = [];
    const overtaken = this.overtaken;
    if (overtaken) for (const journal of this.journals.values()) journal.distrust();
    try {
      this.write(record, overtaken, []);
      this.loose = new Set();
    } catch (error) {
      if (failureOf(error) === "full") this.leftOut = this.writeWhatFits(record, overtaken);
      throw error;
    }
  }

  /** Returns the steps that were left out, or none if nothing could be saved. */
  private writeWhatFits(record: WorkRecord, overtaken: boolean): string[] {
    const largestFirst = [...this.journals]
      .filter(([, { unsaved }]) => unsaved > 0)
      .sort(([, a], [, b]) => b.unsaved - a.unsaved);
    const leftOut: string[] = [];
    for (const step of new Set(largestFirst.map(([id]) => record.journals[id]!.step))) {
      if (step === record.open) continue;
      leftOut.push(step);
      try {
        this.write(record, overtaken, leftOut);
        return leftOut;
      } catch {
        // There is still too much, so the next step is left out as well.
      }
    }
    return [];
  }

  /** If the storage throws, this leaves the storage unchanged and throws the same error. */
  private write(whole: WorkRecord, overtaken: boolean, leftOut: string[]): void {
    const journals = [...this.journals].filter(
      ([id]) => !leftOut.includes(whole.journals[id]!.step),
    );
    if (journals.reduce((sum, [, { length }]) => sum + length, 0) > HOPELESS_LENGTH) {
      throw new DOMException("The work is too large to store.", "QuotaExceededError");
    }
    const written: string[] = [];
    const write = (name: string, text: string) => {
      this.keys.set(name, text);
      written.push(name);
    };
    try {
      const staged = journals.map(([id, journal]) => {
        if (journal.rewritten) this.loosen(journal);
        return { id, journal, layout: journal.stage(this.keys, write) };
      });
      const layouts = Object.fromEntries(staged.map(({ id, layout }) => [id, layout]));
      const head = { record: whole, journals: layouts, damaged: this.damaged };
      // The tab that overtook this one may have removed the parts of the earlier head.
      const earlier = overtaken ? undefined : this.base?.head;
      this.writeHead(leftOut.length > 0 ? withStepsOf(earlier, leftOut, head) : head, overtaken);
      for (const { journal, layout } of staged) journal.commit(layout);
    } catch (error) {
      for (const name of written) this.keys.remove(name);
      throw error;
    }
    releaseParts(this.keys, [...this.loose]);
  }

  private follow(record: WorkRecord, sources: ReadonlyMap<string, JournalText>): void {
    for (const [id, journal] of this.journals) {
      if (Object.hasOwn(record.journals, id)) continue;
      this.loosen(journal);
      this.journals.delete(id);
    }
    for (const [id, source] of sources) {
      if (!Object.hasOwn(record.journals, id)) continue;
      const journal = this.journals.get(id) ?? new StoredJournal();
      journal.follow(source);
      this.journals.set(id, journal);
    }
  }

  private loosen(journal: StoredJournal): void {
    for (const part of partNames(journal.layout)) this.loose.add(part);
  }

  private writeHead(head: WorkHead, overtaken: boolean): void {
    // Merely opening a second tab must not split the work in two.
    const unchanged = this.base && apartFromTime(head) === apartFromTime(this.base.head);
    if (unchanged && !overtaken) return;
    const old = overtaken ? undefined : this.base?.name;
    const text = encodeHead(head);
    let name = `${HEAD}${this.id}.${String(this.saves++)}`;
    try {
      this.keys.set(name, text);
      if (old) this.keys.remove(old);
    } catch (error) {
      // With no room for two heads, a change that frees space must still go through.
      if (!old || failureOf(error) !== "full") throw error;
      this.keys.set((name = old), text);
    }
    this.base = { name, text, head: structuredClone(head) };
  }
}
