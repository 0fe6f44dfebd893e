import type { AgentHandle, ClassHandle } from "../../generated/core.js";
import {
  type Bindings,
  checked,
  decoded,
  encode,
  invalid,
  now,
  optionsOf,
  rawText,
  refuseOthers,
} from "../boundary.js";
import { experimentsOf } from "../experiments/experiments.js";
import type { Experiments } from "../experiments/types.js";
import { filesOf } from "../files/files.js";
import type { MemoryFiles } from "../files/types.js";
import { Handle, Lent, type Wrapping } from "../handle.js";
import { journalOf } from "../journal/journal.js";
import type { Journal } from "../journal/types.js";
import { unlessAborted } from "../model/abort.js";
import { checkCallOptions, checkModel } from "../model/call.js";
import type { Model } from "../model/types.js";
import { embedForChat } from "../recall/embed-for-chat.js";
import type { LongTermWrapping } from "../store/long-term-memory.js";
import type { CrashLoss, CrashOptions, LongTermMemory } from "../store/types.js";
import type { ShortTermWrapping } from "../window/short-term-memory.js";
import type { ShortTermMemory } from "../window/types.js";
import { runExchange } from "./exchange.js";
import type * as api from "./types.js";

export interface AgentParts {
  shortTerms: ShortTermWrapping;
  longTerms: LongTermWrapping;
}

function sharedMemory<Raw extends ClassHandle>(
  wrapping: Wrapping<unknown, unknown, Raw>,
  value: unknown,
  field: string,
): Raw | null {
  if (value === undefined) return null;
  const handle = wrapping.handleOf(value);
  if (!handle) throw invalid(field, "must be a memory of that kind from the same loadCore() call");
  return handle.raw;
}

function modelOption(options: { model?: Model } | undefined): Model | undefined {
  const { model, ...rest } = optionsOf(options);
  refuseOthers(rest);
  return checkModel(model);
}

export function wrapMemoryAgent(
  core: Bindings,
  { shortTerms, longTerms }: AgentParts,
): api.MemoryAgentClass {
  const own = (result: unknown) => new Handle<AgentHandle>(result, "MemoryAgent");

  function create({ shortTerm, longTerm, ...settings }: Omit<api.AgentOptions, "model">) {
    const short = sharedMemory(shortTerms, shortTerm, "shortTerm");
    const long = sharedMemory(longTerms, longTerm, "longTerm");
    return own(core.createAgent(short, long, encode(settings), now()));
  }

  return class MemoryAgent implements api.MemoryAgent {
    readonly journal: Journal;
    readonly files: MemoryFiles;
    readonly experiments: Experiments;
    readonly #handle: Handle<AgentHandle>;
    readonly #shortTerm: Lent<ShortTermMemory>;
    readonly #longTerm: Lent<LongTermMemory>;
    #model: Model | undefined;
    /** Settles once every chat so far has ended, in whatever way. */
    #idle: Promise<unknown> = Promise.resolve();

    constructor(options?: api.AgentOptions, existing?: Handle<AgentHandle>) {
      const { model, ...rest } = optionsOf(options);
      this.#model = checkModel(model);
      this.#handle = existing instanceof Handle ? existing : create(rest);
      this.#shortTerm = new Lent(shortTerms, rest.shortTerm);
      this.#longTerm = new Lent(longTerms, rest.longTerm);
      this.journal = journalOf(core, this.#handle);
      this.files = filesOf(core, this.#handle);
      this.experiments = experimentsOf(core, this.#handle, this);
    }

    static loadState(text: string, options?: { model?: Model }): MemoryAgent {
      return new MemoryAgent({ model: modelOption(options) }, own(core.loadAgent(rawText(text))));
    }

    static replay(text: string, options?: { model?: Model }): MemoryAgent {
      return new MemoryAgent({ model: modelOption(options) }, own(core.replayAgent(rawText(text))));
    }

    get model(): Model | undefined {
      return this.#model;
    }

    set model(model: Model | undefined) {
      this.#model = checkModel(model);
    }

    get shortTerm(): ShortTermMemory {
      return this.#shortTerm.get(() => core.shortTermOf(this.#handle.raw));
    }

    get longTerm(): LongTermMemory {
      return this.#longTerm.get(() => core.longTermOf(this.#handle.raw));
    }

    get settings(): api.Settings {
      return decoded(core.agentSettings(this.#handle.raw));
    }

    configure(changes: Partial<api.Settings>): void {
      checked(core.configureAgent(this.#handle.raw, encode({}, changes), now()));
    }

    async chat(message: string, options?: api.ChatOptions): Promise<api.ChatResult> {
      const { signal, onText, model, ...rest } = optionsOf(options);
      checkCallOptions({ signal, onText });

      const call = {
        model: checkModel(model) ?? this.#model,
        encoded: encode({ message }, rest),
        signal,
        onText,
      };
      const earlier = this.#idle;
      const exchange = unlessAborted(earlier, signal)
        .then(() => embedForChat(this, message, signal))
        .then(() => runExchange(core, this.#handle, call));
      this.#idle = Promise.allSettled([earlier, exchange]).then(() => undefined);
      return exchange;
    }

    preview(message: string, overrides?: Partial<api.Settings>): api.Trace {
      return decoded(core.preview(this.#handle.raw, encode({ message }, overrides), now()));
    }

    explain(turn: number, overrides?: Partial<api.Settings>): api.Trace | undefined {
      const result: unknown =
        overrides === undefined
          ? core.explainTurn(this.#handle.raw, encode({ turn }))
          : core.explainWhatIf(this.#handle.raw, encode({ turn }), encode({}, overrides));
      return decoded<api.Trace | null>(result) ?? undefined;
    }

    simulateCrash(options?: CrashOptions): CrashLoss {
      return decoded(core.simulateCrash(this.#handle.raw, encode({}, options)));
    }

    newSession(): void {
      checked(core.newSession(this.#handle.raw, now()));
    }

    note(name: string, value: string): void {
      checked(core.addNote(this.#handle.raw, encode({ name, value }), now()));
    }

    branch(offset: number): MemoryAgent {
      const handle = own(core.branchAgent(this.#handle.raw, encode({ offset })));
      return new MemoryAgent({ model: this.#model }, handle);
    }

    saveState(): string {
      return checked<string>(core.saveAgent(this.#handle.raw));
    }

    dispose(): void {
      this.#handle.release();
      this.#shortTerm.drop();
      this.#longTerm.drop();
    }
  };
}
