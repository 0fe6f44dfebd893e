import { failureOf, uniqueName, type KeySpace, type WriteFailure } from "./key-space.js";

const ITEM = "item:";
export const DAMAGED_ITEM = "damaged:";
/** A copy of removed work gets one try, so that it never takes room that is freed for the work. */
export const KEPT_ITEM = "kept:";

/** Named texts, such as checkpoints. One that cannot be stored is held in memory until it can. */
export class StoredItems {
  failure: WriteFailure | undefined;
  private readonly held = new Map<string, string>();
  /** The reason why each item is damaged, for those that have not been set aside yet. */
  private readonly damaged = new Map<string, string>();

  constructor(private readonly keys: KeySpace) {}

  read(name: string): string | undefined {
    return this.held.get(name) ?? (this.damaged.has(name) ? undefined : this.keys.get(ITEM + name));
  }

  names(start: string): string[] {
    const stored = this.keys.names(ITEM + start).map((name) => name.slice(ITEM.length));
    const held = [...this.held.keys()].filter((name) => name.startsWith(start));
    return [...new Set([...stored.filter((name) => !this.damaged.has(name)), ...held])];
  }

  isStored(name: string): boolean {
    return !this.held.has(name);
  }

  hold(name: string, text: string): void {
    this.held.set(name, text);
  }

  write(name: string, text: string): void {
    this.hold(name, text);
    this.flush(name);
  }

  remove(name: string): void {
    this.held.delete(name);
    if (!this.damaged.has(name)) this.keys.remove(ITEM + name);
    this.flush();
  }

  setAside(name: string, why: string): void {
    this.damaged.set(name, why);
    this.flush();
  }

  forget(): void {
    this.held.clear();
    this.damaged.clear();
    this.failure = undefined;
  }

  flush(written?: string): void {
    this.failure = undefined;
    for (const name of new Set([...this.damaged.keys(), ...this.held.keys()])) {
      const isKept = name.startsWith(KEPT_ITEM) && !this.damaged.has(name);
      if (isKept && name !== written) continue;
      try {
        this.moveIfDamaged(name);
        const text = this.held.get(name);
        if (text !== undefined) this.keys.set(ITEM + name, text);
        this.held.delete(name);
      } catch (error) {
        if (!isKept) this.failure = failureOf(error);
      }
    }
  }

  private moveIfDamaged(name: string): void {
    const why = this.damaged.get(name);
    if (why === undefined) return;
    const text = this.keys.get(ITEM + name);
    if (text !== undefined) {
      this.keys.set(DAMAGED_ITEM + uniqueName(), `${JSON.stringify({ name, why })}\n${text}`);
    }
    this.keys.remove(ITEM + name);
    this.damaged.delete(name);
  }
}
