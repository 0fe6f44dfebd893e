import type { JournalText, PackedWork, WorkRecord } from "../../../lib/lesson/record.js";
import {
  failureOf,
  KeySpace,
  type ClearScope,
  type Place,
  type WriteFailure,
} from "./key-space.js";
import { DAMAGED_ITEM, KEPT_ITEM, StoredItems } from "./stored-items.js";
import { decodeHead, HEAD } from "./work-head.js";
import { WorkWriter } from "./work-writer.js";

export interface SaveStatus {
  /**
   * "empty": nothing to save yet. "overtaken": another tab has carried on from this one's last save.
   * "cleared": the saved work was removed from outside this tab.
   */
  state: "empty" | "saved" | "overtaken" | "cleared" | WriteFailure;
  /** Another tab has saved this lab since this one opened. */
  otherTab: boolean;
  /** How many other copies of the work are stored, such as one that a second tab saved. */
  otherCopies: number;
  /** How many damaged values have been set aside. */
  damaged: number;
  /** Storage is full, and these steps have unsaved changes. All other steps are saved. */
  leftOut?: string[];
  /** The course did not accept the last commit. It is absent outside a course. */
  unsent?: boolean;
}

/** What SavedWork needs of a window. Reading either storage may throw. */
export interface StorageHost extends EventTarget {
  readonly localStorage: Storage;
  readonly sessionStorage: Storage;
}

/** The key in sessionStorage by which a reloaded tab finds its own copy of the work. */
const LAST_WRITER = "writer";
const NOTE = "note:";

/**
 * A lab's work in localStorage. No method throws, and the "status" event reports how a save went.
 * The "other-tab" event follows each save that another tab makes.
 */
export class SavedWork extends EventTarget {
  readonly keys: KeySpace;
  /** The choices that hold for all of this page's labs. They are stored under an empty lab id. */
  readonly shared: StoredItems;
  /** The lab's version and the date of the work, as they were when it was loaded. */
  loaded: Pick<WorkRecord, "labVersion" | "changed"> | undefined;
  private readonly tabKeys: KeySpace;
  private readonly items: StoredItems;
  private readonly closing = new AbortController();
  private writer: WorkWriter;
  private failure: WriteFailure | undefined;
  /** Set from when the work is cleared from outside until this tab saves again. */
  private cleared = false;
  private current: SaveStatus = { state: "empty", otherTab: false, otherCopies: 0, damaged: 0 };

  constructor(
    private readonly place: Place,
    private readonly host: StorageHost = window,
  ) {
    super();
    this.keys = new KeySpace(() => host.localStorage, place);
    this.tabKeys = new KeySpace(() => host.sessionStorage, place);
    this.items = new StoredItems(this.keys);
    this.shared = new StoredItems(new KeySpace(() => host.localStorage, { ...place, labId: "" }));
    this.writer = new WorkWriter(this.keys);
    const onStorage = (event: Event) => this.hear(event as StorageEvent);
    host.addEventListener("storage", onStorage, { signal: this.closing.signal });
    this.probe();
  }

  get status(): SaveStatus {
    return this.current;
  }

  /** False if the last save failed or was held back. The status also counts items that could not be stored. */
  get holdsWork(): boolean {
    return this.failure === undefined && !this.cleared;
  }

  /** The writer of this tab's sequence of saves. */
  get line(): Pick<WorkWriter, "headName" | "damaged"> {
    return this.writer;
  }

  /**
   * This tab's own work after a reload, or else the newest; or the copy that is named. Later saves
   * carry on from it. A journal that was found damaged has been set aside, and its text is empty.
   */
  load(copy = this.likeliestHead()): PackedWork | undefined {
    this.writer = new WorkWriter(this.keys);
    const work = copy === undefined ? undefined : this.writer.resume(copy);
    this.loaded = work && { labVersion: work.record.labVersion, changed: work.record.changed };
    this.cleared = false;
    this.markTab();
    this.report(this.survey());
    return work;
  }

  /** The records of the copies that other tabs saved, newest first. It reads no journal. */
  otherRecords(): { name: string; record: WorkRecord }[] {
    return this.records(this.otherHeads());
  }

  /** When storage is full, another tab writes over the head that it grew from. That one is its own. */
  otherHeads(): string[] {
    const { overtaken, headName } = this.writer;
    return this.keys.names(HEAD).filter((name) => overtaken || name !== headName);
  }

  /** Pass the same JournalText object each time, because a new one is read from its start. */
  save(record: WorkRecord, journals: ReadonlyMap<string, JournalText>): void {
    const overtaken = this.writer.overtaken;
    this.cleared = false;
    this.write(() => {
      this.writer.save(record, journals);
    });
    this.items.flush();
    this.markTab();
    this.report(overtaken ? this.survey() : {});
  }

  /**
   * Sets aside a journal or an item that does not load, so that later saves do not overwrite it.
   */
  setAside(journalOrItem: string, why: string): void {
    if (!this.writer.setAside(journalOrItem, why)) this.items.setAside(journalOrItem, why);
    this.report(this.survey());
  }

  /** Permanently removes a value that was set aside, or another copy of the work. */
  discard(id: string): void {
    this.write(() => {
      this.writer.discardDamaged(id);
    });
    this.keys.remove(id);
    this.report(this.survey());
  }

  /** A note says where the work belongs. It is not the student's work, so no export holds it. */
  readNote(name: string): string | undefined {
    return this.keys.get(NOTE + name);
  }

  /** A note is stored only beside work, so a visit that saves nothing leaves nothing. */
  writeNote(name: string, text: string): void {
    try {
      if (this.current.state === "saved") this.keys.set(NOTE + name, text);
    } catch {
      // Whoever reads a note can do without it, as with work that version 1 stored.
    }
  }

  reportCourse(accepted: boolean): void {
    this.report({ unsent: !accepted });
  }

  readItem(name: string): string | undefined {
    return this.items.read(name);
  }

  itemNames(start: string): string[] {
    return this.items.names(start);
  }

  /** Returns false while an item exists only in this tab's memory. */
  isStored(name: string): boolean {
    return this.items.isStored(name);
  }

  /** Returns false if the item could not be stored. It then stays readable until the tab closes. */
  writeItem(name: string, text: string): boolean {
    // A copy of work that another tab has cleared must not bring it back into storage.
    if (this.cleared && name.startsWith(KEPT_ITEM)) this.items.hold(name, text);
    else this.items.write(name, text);
    this.report({});
    return this.items.isStored(name);
  }

  removeItem(name: string): void {
    this.items.remove(name);
    this.report({});
  }

  /** The other labs that have something stored for this page and storage id. */
  otherLabs(): string[] {
    return this.keys.labIds().filter((id) => id && id !== this.place.labId);
  }

  /** Lends the storage of another of this page's labs, with the work that it would open. */
  withLab<Result>(labId: string, use: (saved: SavedWork, work?: PackedWork) => Result): Result {
    return this.lend({ labId }, (other) => use(other, other.load()));
  }

  /** Lends this lab's storage under another storage id, with nothing loaded. */
  withStorageId(storageId: string, use: (saved: SavedWork) => void): void {
    this.lend({ storageId }, use);
  }

  /** Lends this lab's practice storage if this is the graded one, and the reverse. */
  withOtherMode(use: (saved: SavedWork) => void): void {
    this.lend({ graded: !this.place.graded }, use);
  }

  /** Removes what was stored for this page and storage id, and nothing else. */
  clear(scope: ClearScope = "all"): void {
    this.keys.clear(scope);
    this.tabKeys.clear(scope);
    this.items.forget();
    this.loaded = undefined;
    this.cleared = false;
    this.writer = new WorkWriter(this.keys);
    this.probe();
    this.report({ ...this.survey(), otherTab: false });
  }

  close(): void {
    this.closing.abort();
  }

  private lend<Result>(place: Partial<Place>, use: (saved: SavedWork) => Result): Result {
    const other = new SavedWork({ ...this.place, ...place }, this.host);
    try {
      return use(other);
    } finally {
      other.close();
    }
  }

  private hear({ key, newValue }: StorageEvent): void {
    if (this.keys.isClearedBy(key)) {
      this.cleared ||= this.current.state !== "empty" || this.current.otherTab;
      return this.report(this.survey());
    }
    if (!key?.startsWith(this.keys.keyOf(HEAD))) return;
    this.report({ ...this.survey(), otherTab: this.current.otherTab || newValue !== null });
    if (newValue !== null) this.dispatchEvent(new Event("other-tab"));
  }

  private probe(): void {
    this.write(() => {
      this.keys.set("probe", "");
      this.keys.remove("probe");
    });
    this.report({});
  }

  private write(change: () => void): void {
    try {
      change();
      this.failure = undefined;
    } catch (error) {
      this.failure = failureOf(error);
    }
  }

  private markTab(): void {
    try {
      this.tabKeys.set(LAST_WRITER, this.writer.headName ?? "");
    } catch {
      // A reload then opens the newest work, and offers the rest.
    }
  }

  /** Those of these heads that are whole, newest first. */
  private records(heads: string[]): { name: string; record: WorkRecord }[] {
    const whole = heads.flatMap((name) => {
      const head = decodeHead(this.keys.get(name));
      return head ? { name, record: head.record } : [];
    });
    return whole.sort((a, b) => Date.parse(b.record.changed) - Date.parse(a.record.changed));
  }

  private likeliestHead(): string | undefined {
    const whole = this.records(this.keys.names(HEAD));
    const own = this.tabKeys.get(LAST_WRITER);
    return (whole.find(({ name }) => name === own) ?? whole[0])?.name;
  }

  /** This reads every key, so an ordinary save does not call it. */
  private survey(): Pick<SaveStatus, "otherCopies" | "damaged"> {
    const others = this.otherHeads();
    const otherCopies = this.records(others).length;
    const broken = others.length - otherCopies;
    return {
      otherCopies,
      damaged: broken + this.writer.damaged.length + this.keys.names(DAMAGED_ITEM).length,
    };
  }

  private report(news: Partial<SaveStatus>): void {
    const status = { ...this.current, ...news };
    const kept = this.writer.headName === undefined ? "empty" : "saved";
    const failure = this.cleared ? "cleared" : (this.failure ?? this.items.failure);
    status.state = failure ?? (this.writer.overtaken ? "overtaken" : kept);
    status.leftOut = this.writer.leftOut;
    if (status.leftOut.length === 0) delete status.leftOut;
    if (JSON.stringify(status) === JSON.stringify(this.current)) return;
    this.current = status;
    this.dispatchEvent(new Event("status"));
  }
}
