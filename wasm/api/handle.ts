import type { ClassHandle } from "../generated/core.js";
import { MemoryLabError } from "./error.js";

/** Turns an object of the core into text, if that loses nothing, and such text into an object. */
export interface Parking<Raw> {
  save: (raw: Raw) => string | undefined;
  restore: (text: string) => Raw;
}

/** One share in an object of the core. If nobody releases it, garbage collection does. */
export class Handle<Raw extends ClassHandle> {
  #raw: Raw;
  /** It is set while the object is parked. */
  #restore: (() => Raw) | undefined;
  readonly #className: string;

  /** The class's name appears in the error for a use after release. */
  constructor(raw: Raw, className: string) {
    this.#raw = raw;
    this.#className = className;
  }

  get released(): boolean {
    return !this.#restore && this.#raw.isDeleted();
  }

  get raw(): Raw {
    if (this.released) {
      const message = `This ${this.#className} was disposed and cannot be used.`;
      throw new MemoryLabError("disposed", message);
    }
    if (this.#restore) this.#raw = this.#restore();
    this.#restore = undefined;
    return this.#raw;
  }

  release(): void {
    this.#restore = undefined;
    if (!this.released) this.#raw.delete();
  }

  /**
   * Moves the object out of the core until its next use. The collector frees text at any time, but
   * releases a handle only between tasks, which is too late for a long loop.
   */
  park({ save, restore }: Parking<Raw>): void {
    const text = this.#raw.isDeleted() ? undefined : save(this.#raw);
    if (text === undefined) return;
    this.#raw.delete();
    this.#restore = () => restore(text);
  }
}

/** Converts between the core's objects and their public wrappers. Only the agent uses it. */
export interface WrapperFactory<Wrapper, Raw extends ClassHandle> {
  wrap(raw: Raw): Wrapper;
  /** Gives undefined for anything but a wrapper that this same core made. */
  handleOf(value: unknown): Handle<Raw> | undefined;
}

/** Makes a wrapper on first use, and makes it again if its user has disposed of it. */
export class LazyWrapper<Wrapper, Raw extends ClassHandle> {
  #wrapper: Wrapper | undefined;
  #isOwn = false;
  readonly #factory: WrapperFactory<Wrapper, Raw>;

  constructor(factory: WrapperFactory<Wrapper, Raw>, given?: Wrapper) {
    this.#factory = factory;
    this.#wrapper = given;
  }

  get(fetch: () => Raw): Wrapper {
    if (!this.#wrapper || this.#factory.handleOf(this.#wrapper)?.released) {
      this.#wrapper = this.#factory.wrap(fetch());
      this.#isOwn = true;
    }
    return this.#wrapper;
  }

  /** Somebody may still use a wrapper that was made here, so it is parked and not released. */
  close(parking: Parking<Raw>): void {
    if (this.#isOwn) this.#factory.handleOf(this.#wrapper)?.park(parking);
    this.#wrapper = undefined;
  }
}
