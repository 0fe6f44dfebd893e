export interface Place {
  labId: string;
  storageId?: string;
  /** The page's path. It defaults to the path in the address bar. */
  path?: string;
}

export type WriteFailure = "blocked" | "full";

/** "all" is every lab that was opened with this page path and storage id. */
export type ClearScope = "lab" | "all";

const LAYOUT = "v1";

const joined = (...names: string[]) =>
  names.map((name) => `${name.replace(/[%:]/g, encodeURIComponent)}:`).join("");

export function failureOf(error: unknown): WriteFailure {
  return error instanceof Error && /quota/i.test(error.name) ? "full" : "blocked";
}

/** A name that no other tab will choose. */
export function uniqueName(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");
}

/** One lab's keys in a Storage. Only `set` throws, and blocked storage reads as empty. */
export class KeySpace {
  /**
   * All pages of an origin share one storage, so each embedded lab uses only keys with this prefix.
   */
  private readonly prefix: string;
  private readonly labPrefix: string;

  constructor(
    private readonly open: () => Storage,
    { labId, storageId = "", path = location.pathname }: Place,
  ) {
    this.prefix = joined("memory-lab", path.replace(/\/index\.html?$/i, "/"), storageId);
    this.labPrefix = this.prefix + joined(labId, LAYOUT);
  }

  get(name: string): string | undefined {
    return this.attempt((storage) => storage.getItem(this.keyOf(name))) ?? undefined;
  }

  set(name: string, value: string): void {
    this.open().setItem(this.keyOf(name), value);
  }

  remove(name: string): void {
    this.attempt((storage) => {
      storage.removeItem(this.keyOf(name));
    });
  }

  names(start = ""): string[] {
    return this.keys(this.keyOf(start)).map((key) => key.slice(this.labPrefix.length));
  }

  keyOf(name: string): string {
    return this.labPrefix + name;
  }

  /** Characters of key plus value, which is what browsers count against their quota. */
  usage(): { lab: number; origin: number } {
    const sizeOf = (key: string) =>
      key.length + (this.attempt((storage) => storage.getItem(key))?.length ?? 0);
    const total = (start: string) => this.keys(start).reduce((sum, key) => sum + sizeOf(key), 0);
    return { lab: total(this.prefix), origin: total("") };
  }

  /** The labs that have something stored under this page path and storage id. */
  labIds(): string[] {
    const ids = this.keys(this.prefix).map((key) => key.slice(this.prefix.length).split(":")[0]);
    return [...new Set(ids)].map((id = "") => id.replace(/%25|%3A/g, decodeURIComponent));
  }

  clear(scope: ClearScope): void {
    this.attempt((storage) => {
      const start = scope === "all" ? this.prefix : this.labPrefix;
      for (const key of this.keys(start)) storage.removeItem(key);
    });
  }

  private keys(start: string): string[] {
    const all = this.attempt((storage) =>
      Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ""),
    );
    return (all ?? []).filter((key) => key.startsWith(start));
  }

  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.open());
    } catch {
      return undefined;
    }
  }
}
