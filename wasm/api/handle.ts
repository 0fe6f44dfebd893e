import type { ClassHandle } from "../generated/core.js";
import { checked } from "./boundary.js";
import { MemoryLabError } from "./error.js";

/** One share in an object of the core. If nobody releases it, garbage collection does. */
export class Handle<Raw extends ClassHandle> {
  readonly #raw: Raw;
  readonly #owner: string;

  /** Takes a binding's result, and the name of the class to blame for use after release. */
  constructor(result: unknown, owner: string) {
    this.#raw = checked<Raw>(result);
    this.#owner = owner;
  }

  get released(): boolean {
    return this.#raw.isDeleted();
  }

  get raw(): Raw {
    if (this.released) {
      throw new MemoryLabError("disposed", `This ${this.#owner} was disposed and cannot be used.`);
    }
    return this.#raw;
  }

  release(): void {
    if (!this.released) this.#raw.delete();
  }
}

/** A public class, together with the ways in that only the agent's wrapper may use. */
export interface Wrapping<Class, Instance, Raw extends ClassHandle> {
  Class: Class;
  /** Wraps a binding's result. */
  adopt(result: unknown): Instance;
  /** Undefined for anything but an instance made by this same core. */
  handleOf(value: unknown): Handle<Raw> | undefined;
}

/** A wrapper that is made on first use, and made again if its user disposed of it. */
export class Lent<Instance> {
  #instance: Instance | undefined;
  readonly #wrapping: Wrapping<unknown, Instance, ClassHandle>;

  constructor(wrapping: Wrapping<unknown, Instance, ClassHandle>, given?: Instance) {
    this.#wrapping = wrapping;
    this.#instance = given;
  }

  get(fetch: () => unknown): Instance {
    if (!this.#instance || this.#wrapping.handleOf(this.#instance)?.released) {
      this.#instance = this.#wrapping.adopt(fetch());
    }
    return this.#instance;
  }

  drop(): void {
    this.#instance = undefined;
  }
}
