import type { Experiments } from "./types.js";
import { savePolicies } from "../../generated/constants.js";
import type * as bound from "../../generated/core.js";
import {
  type Bindings,
  countArgument,
  encode,
  invalid,
  now,
  optionsOf,
  rawText,
  refuseOthers,
  textArgument,
} from "../boundary.js";
import { experimentsOf } from "./experiments.js";
import { filesOf } from "../files/files.js";
import type { MemoryFiles } from "../files/types.js";
import { Handle, LazyWrapper, type WrapperFactory } from "../handle.js";
import { journalOf } from "../journal/journal.js";
import type { Journal } from "../journal/types.js";
import { unlessAborted } from "../model/abort.js";
import { checkCallOptions, checkModel } from "../model/call.js";
import type { Model } from "../model/types.js";
import { embedForChat } from "./embed-for-chat.js";
import type { CrashLoss, CrashOptions, LongTermMemory } from "../long-term/types.js";
import type { ShortTermMemory } from "../short-term/types.js";
import { runExchange } from "./exchange.js";
import type * as api from "./types.js";

export interface AgentParts {
  shortTerms: WrapperFactory<ShortTermMemory, bound.ShortTermMemory>;
  longTerms: WrapperFactory<LongTermMemory, bound.LongTermMemory>;
}

function sharedMemory<Raw extends bound.ClassHandle>(
  factory: WrapperFactory<unknown, Raw>,
  value: unknown,
  field: string,
): Raw | null {
  if (value === undefined) return null;
  const handle = factory.handleOf(value);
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
  const own = (raw: bound.Agent) => new Handle(raw, "MemoryAgent");

  function create({ shortTerm, longTerm, ...settings }: Omit<api.AgentOptions, "model">) {
    const short = sharedMemory(shortTerms, shortTerm, "shortTerm");
    const long = sharedMemory(longTerms, longTerm, "longTerm");
    return own(core.Agent.create(short, long, encode(settings), now()));
  }

  return class MemoryAgent implements api.MemoryAgent {
    readonly journal: Journal;
    readonly files: MemoryFiles;
    readonly experiments: Experiments;
    readonly #handle: Handle<bound.Agent>;
    readonly #shortTerm: LazyWrapper<ShortTermMemory, bound.ShortTermMemory>;
    readonly #longTerm: LazyWrapper<LongTermMemory, bound.LongTermMemory>;
    #model: Model | undefined;
    /** Settles once every chat so far has ended, in whatever way. */
    #idle: Promise<unknown> = Promise.resolve();

    constructor(options?: api.AgentOptions, existing?: Handle<bound.Agent>) {
      const { model, ...rest } = optionsOf(options);
      this.#model = checkModel(model);
      this.#handle = existing instanceof Handle ? existing : create(rest);
      this.#shortTerm = new LazyWrapper(shortTerms, rest.shortTerm);
      this.#longTerm = new LazyWrapper(longTerms, rest.longTerm);
      this.journal = journalOf(this.#handle);
      this.files = filesOf(this.#handle);
      this.experiments = experimentsOf(this.#handle, this);
    }

    static loadState(text: string, options?: { model?: Model }): MemoryAgent {
      return new MemoryAgent({ model: modelOption(options) }, own(core.Agent.load(rawText(text))));
    }

    static replay(text: string, options?: { model?: Model }): MemoryAgent {
      return new MemoryAgent(
        { model: modelOption(options) },
        own(core.Agent.replay(rawText(text))),
      );
    }

    get model(): Model | undefined {
      return this.#model;
    }

    set model(model: Model | undefined) {
      this.#model = checkModel(model);
    }

    get shortTerm(): ShortTermMemory {
      return this.#shortTerm.get(() => this.#handle.raw.shortTerm());
    }

    get longTerm(): LongTermMemory {
      return this.#longTerm.get(() => this.#handle.raw.longTerm());
    }

    get settings(): api.Settings {
      return this.#handle.raw.settings();
    }

    configure(changes: Partial<api.Settings>): void {
      this.#handle.raw.configure(encode({}, changes), now());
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
        .then(() => runExchange(this.#handle, call));
      this.#idle = Promise.allSettled([earlier, exchange]).then(() => undefined);
      return exchange;
    }

    preview(message: string, overrides?: Partial<api.Settings>): api.Trace {
      return this.#handle.raw.preview(encode({ message }, overrides), now());
    }

    explain(turn: number, overrides?: Partial<api.Settings>): api.Trace | undefined {
      const { raw } = this.#handle;
      const place = countArgument(turn, "turn");
      return overrides === undefined
        ? raw.explain(place)
        : raw.whatIf(place, encode({}, overrides));
    }

    rememberHeld(turn: number): string[] {
      return this.#handle.raw.rememberHeld(countArgument(turn, "turn"), now());
    }

    simulateCrash(options?: CrashOptions): CrashLoss {
      const loss = this.#handle.raw.simulateCrash(encode({}, options));
      return { ...loss, save: savePolicies[loss.save.value] };
    }

    newSession(): void {
      this.#handle.raw.newSession(now());
    }

    note(name: string, value: string): void {
      this.#handle.raw.note(
        { name: textArgument(name, "name"), value: textArgument(value, "value") },
        now(),
      );
    }

    branch(offset: number): MemoryAgent {
      const handle = own(this.#handle.raw.branch(countArgument(offset, "offset")));
      return new MemoryAgent({ model: this.#model }, handle);
    }

    saveState(): string {
      return this.#handle.raw.save();
    }

    dispose(): void {
      this.#handle.release();
      this.#shortTerm.close({ save: core.parkConversation, restore: core.restoreConversation });
      this.#longTerm.close({ save: core.parkStore, restore: core.restoreStore });
    }
  };
}
