import type { ClassHandle } from "../generated/core.js";
import { MemoryLabError } from "./error.js";

/** One share in an object of the core. If nobody releases it, garbage collection does. */
export class Handle<Raw extends ClassHandle> {
  readonly #raw: Raw;
  readonly #className: string;

  /** The class's name appears in the error for a use after release. */
  constructor(raw: Raw, className: string) {
    this.#raw = raw;
    this.#className = className;
  }

  get released(): boolean {
    return this.#raw.isDeleted();
  }

  get raw(): Raw {
    if (this.released) {
      const message = `This ${this.#className} was disposed and cannot be used.`;
      throw new MemoryLabError("disposed", message);
    }
    return this.#raw;
  }

  release(): void {
    if (!this.released) this.#raw.delete();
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
  readonly #factory: WrapperFactory<Wrapper, Raw>;

  constructor(factory: WrapperFactory<Wrapper, Raw>, given?: Wrapper) {
    this.#factory = factory;
    this.#wrapper = given;
  }

  get(fetch: () => Raw): Wrapper {
    if (!this.#wrapper || this.#factory.handleOf(this.#wrapper)?.released) {
      this.#wrapper = this.#factory.wrap(fetch());
    }
    return this.#wrapper;
  }

  clear(): void {
    this.#wrapper = undefined;
  }
}
