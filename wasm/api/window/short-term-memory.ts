import type { ShortTermHandle } from "../../generated/core.js";
import { type Bindings, checked, decoded, encode, now } from "../boundary.js";
import { Handle, type Wrapping } from "../handle.js";
import type { Role } from "../model/types.js";
import type * as api from "./types.js";

export type ShortTermWrapping = Wrapping<
  api.ShortTermMemoryClass,
  api.ShortTermMemory,
  ShortTermHandle
>;

export function wrapShortTermMemory(core: Bindings): ShortTermWrapping {
  const own = (result: unknown) => new Handle<ShortTermHandle>(result, "ShortTermMemory");

  class ShortTermMemory implements api.ShortTermMemory {
    readonly #handle: Handle<ShortTermHandle>;

    constructor(settings?: Partial<api.WindowSettings> | Handle<ShortTermHandle>) {
      this.#handle =
        settings instanceof Handle ? settings : own(core.createShortTerm(encode({}, settings)));
    }

    static handleOf(value: unknown): Handle<ShortTermHandle> | undefined {
      return value instanceof ShortTermMemory ? value.#handle : undefined;
    }

    get length(): number {
      return decoded(core.shortTermLength(this.#handle.raw));
    }

    get settings(): api.WindowSettings {
      return decoded(core.shortTermSettings(this.#handle.raw));
    }

    configure(changes: Partial<api.WindowSettings>): void {
      checked(core.configureShortTerm(this.#handle.raw, encode({}, changes), now()));
    }

    add(role: Role, content: string, options?: api.TurnOptions): void {
      checked(core.addTurn(this.#handle.raw, encode({ role, content }, options), now()));
    }

    window(): api.Turn[] {
      return decoded(core.windowTurns(this.#handle.raw));
    }

    turns(from?: number, to?: number): api.Turn[] {
      return decoded(core.historyTurns(this.#handle.raw, encode({ from, to })));
    }

    runs(): api.TurnRun[] {
      return decoded(core.windowRuns(this.#handle.raw));
    }

    dispose(): void {
      this.#handle.release();
    }
  }

  return {
    Class: ShortTermMemory,
    adopt: (result) => new ShortTermMemory(own(result)),
    handleOf: (value) => ShortTermMemory.handleOf(value),
  };
}
