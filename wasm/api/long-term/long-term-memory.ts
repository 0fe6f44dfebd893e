import type { LongTermMemory as Raw } from "../../generated/core.js";
import { type Bindings, encode, now, optionsOf, rawText, textArgument } from "../boundary.js";
import { Handle, type WrapperFactory } from "../handle.js";
import type { Message } from "../model/types.js";
import { recallHits } from "../recall/recall.js";
import { checkSearchModels } from "../recall/search-models.js";
import { refuseVectorMethods, Searcher } from "../recall/search.js";
import type { Hit, Recall, RecallOptions, SearchModels, SearchOptions } from "../recall/types.js";
import { batchOf } from "./batch.js";
import { addMessages } from "./extraction.js";
import type { Filter, RememberOptions } from "../memory/types.js";
import type * as api from "./types.js";

interface LongTermFactory extends WrapperFactory<api.LongTermMemory, Raw> {
  Class: api.LongTermMemoryClass;
}

export function wrapLongTermMemory(core: Bindings): LongTermFactory {
  const own = (raw: Raw) => new Handle(raw, "LongTermMemory");

  class LongTermMemory implements api.LongTermMemory {
    readonly #handle: Handle<Raw>;
    readonly #searcher: Searcher;
    embedder: SearchModels["embedder"];
    reranker: SearchModels["reranker"];

    constructor(options?: api.StoreOptions | Handle<Raw>) {
      if (options instanceof Handle) {
        this.#handle = options;
      } else {
        const { embedder, reranker, ...rules } = optionsOf(options);
        Object.assign(this, checkSearchModels({ embedder, reranker }));
        this.#handle = own(core.LongTermMemory.create(encode(rules)));
      }
      this.#searcher = new Searcher(this.#handle);
    }

    static loadState(text: string): LongTermMemory {
      return new LongTermMemory(own(core.LongTermMemory.load(rawText(text))));
    }

    static handleOf(value: unknown): Handle<Raw> | undefined {
      return value instanceof LongTermMemory ? value.#handle : undefined;
    }

    get size(): number {
      return this.#handle.raw.size(now());
    }

    get rules(): api.StoreRules {
      return this.#handle.raw.rules();
    }

    get now(): string {
      return this.#handle.raw.time(now());
    }

    configure(rules: api.StoreRules): void {
      this.#handle.raw.configure(encode({}, rules), now());
    }

    add(messages: string | Message[], options?: api.AddOptions): Promise<api.Writes> {
      return addMessages(core, this.#handle, messages, options);
    }

    remember(text: string, options?: RememberOptions): string {
      return this.#handle.raw.remember(encode({ text }, options), now());
    }

    rememberAll(memories: api.NewMemory[]): string[] {
      const { texts, times, options } = batchOf(memories);
      return this.#handle.raw.rememberAll(texts, times, options, now());
    }

    recall(query: string, options?: RecallOptions): Hit[] {
      refuseVectorMethods(options);
      return recallHits(this.#handle.raw, query, options);
    }

    search(query: string, options?: SearchOptions): Promise<Hit[]> {
      return this.#searcher.search(this, query, options);
    }

    explain(query: string, options?: RecallOptions): Recall {
      return this.#handle.raw.explain(encode({ query }, options), now());
    }

    list(filter?: Filter): api.Memory[] {
      return this.#handle.raw.list(encode({}, filter), now());
    }

    triples(id: string): api.Triple[] {
      return this.#handle.raw.triples(textArgument(id, "id"));
    }

    log(): api.Decision[] {
      return this.#handle.raw.log();
    }

    edit(id: string, text: string, changes?: api.EditOptions): void {
      const { importance, ...rest } = optionsOf(changes);
      const rating = importance === null ? { clearImportance: true } : { importance };
      this.#handle.raw.edit(encode({ id, text, ...rating }, rest), now());
    }

    wouldForget(ids: string[]): api.Memory[] {
      return this.#handle.raw.wouldForget(encode({ ids }), now());
    }

    forget(id: string): boolean;
    forget(which: string[] | Filter): number;
    forget(which: string | string[] | Filter): boolean | number {
      if (Array.isArray(which)) return this.#handle.raw.forgetEach(encode({ ids: which }), now());
      return typeof which === "object" && which !== null
        ? this.#handle.raw.forgetAll(encode({}, which), now())
        : this.#handle.raw.forget(textArgument(which, "id"), now());
    }

    saveState(): string {
      return this.#handle.raw.save();
    }

    dispose(): void {
      this.#handle.release();
    }
  }

  return {
    Class: LongTermMemory,
    wrap: (raw) => new LongTermMemory(own(raw)),
    handleOf: (value) => LongTermMemory.handleOf(value),
  };
}
