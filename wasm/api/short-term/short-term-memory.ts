import { fateReasons, fates } from "../../generated/constants.js";
import type { ShortTermMemory as Raw } from "../../generated/core.js";
import { type Bindings, countArgument, encode, now, optionalCount } from "../boundary.js";
import { Handle, type WrapperFactory } from "../handle.js";
import type { Role } from "../model/types.js";
import type * as api from "./types.js";

interface ShortTermFactory extends WrapperFactory<api.ShortTermMemory, Raw> {
  Class: api.ShortTermMemoryClass;
}

export function wrapShortTermMemory(core: Bindings): ShortTermFactory {
  const own = (raw: Raw) => new Handle(raw, "ShortTermMemory");

  class ShortTermMemory implements api.ShortTermMemory {
    readonly #handle: Handle<Raw>;

    constructor(settings?: Partial<api.WindowSettings> | Handle<Raw>) {
      this.#handle =
        settings instanceof Handle
          ? settings
          : own(core.ShortTermMemory.create(encode({}, settings)));
    }

    static handleOf(value: unknown): Handle<Raw> | undefined {
      return value instanceof ShortTermMemory ? value.#handle : undefined;
    }

    get length(): number {
      return this.#handle.raw.length;
    }

    get settings(): api.WindowSettings {
      return this.#handle.raw.settings();
    }

    configure(changes: Partial<api.WindowSettings>): void {
      this.#handle.raw.configure(encode({}, changes), now());
    }

    add(role: Role, content: string, options?: api.TurnOptions): void {
      this.#handle.raw.add(encode({ role, content }, options), now());
    }

    window(): api.Turn[] {
      return this.#handle.raw.window();
    }

    turns(from?: number, to?: number): api.Turn[] {
      return this.#handle.raw.turns(optionalCount(from, "from"), optionalCount(to, "to"));
    }

    runs(): api.TurnRun[] {
      return this.#handle.raw.runs().map((run) => ({
        ...run,
        fate: fates[run.fate.value],
        reason: fateReasons[run.reason.value],
      }));
    }

    readAhead(turns: number, strategy?: api.Strategy): number {
      return this.#handle.raw.readAhead(countArgument(turns, "turns"), encode({ strategy }));
    }

    dispose(): void {
      this.#handle.release();
    }
  }

  return {
    Class: ShortTermMemory,
    wrap: (raw) => new ShortTermMemory(own(raw)),
    handleOf: (value) => ShortTermMemory.handleOf(value),
  };
}
