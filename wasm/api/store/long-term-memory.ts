import type { LongTermHandle } from "../../generated/core.js";
import { type Bindings, checked, decoded, encode, now, optionsOf, rawText } from "../boundary.js";
import { Handle, type Wrapping } from "../handle.js";
import type { Message } from "../model/types.js";
import { quickRemember } from "../quick/remember.js";
import { explainRecall, recallHits } from "../recall/recall.js";
import { checkSearchModels } from "../recall/search-models.js";
import { refuseVectorMethods, Searcher } from "../recall/search.js";
import type { Hit, Recall, RecallOptions, SearchModels, SearchOptions } from "../recall/types.js";
import { addMessages } from "./extraction.js";
import type * as api from "./types.js";

export type LongTermWrapping = Wrapping<
  api.LongTermMemoryClass,
  api.LongTermMemory,
  LongTermHandle
>;

export function wrapLongTermMemory(core: Bindings): LongTermWrapping {
  const own = (result: unknown) => new Handle<LongTermHandle>(result, "LongTermMemory");

  class LongTermMemory implements api.LongTermMemory {
    readonly #handle: Handle<LongTermHandle>;
    readonly #searcher: Searcher;
    embedder: SearchModels["embedder"];
    reranker: SearchModels["reranker"];

    constructor(options?: api.StoreOptions | Handle<LongTermHandle>) {
      if (options instanceof Handle) {
        this.#handle = options;
      } else {
        const { embedder, reranker, ...rules } = optionsOf(options);
        Object.assign(this, checkSearchModels({ embedder, reranker }));
        this.#handle = own(core.createLongTerm(encode(rules)));
      }
      this.#searcher = new Searcher(core, this.#handle);
    }

    static loadState(text: string): LongTermMemory {
      return new LongTermMemory(own(core.loadLongTerm(rawText(text))));
    }

    static handleOf(value: unknown): Handle<LongTermHandle> | undefined {
      return value instanceof LongTermMemory ? value.#handle : undefined;
    }

    get size(): number {
      return decoded(core.longTermSize(this.#handle.raw, now()));
    }

    get rules(): api.StoreRules {
      return decoded(core.storeRules(this.#handle.raw));
    }

    get now(): string {
      return decoded(core.storeTime(this.#handle.raw, now()));
    }

    configure(rules: api.StoreRules): void {
      checked(core.configureStore(this.#handle.raw, encode({}, rules), now()));
    }

    add(messages: string | Message[], options?: api.AddOptions): Promise<api.Writes> {
      return addMessages(core, this.#handle, messages, options);
    }

    remember(text: string, options?: api.RememberOptions): string {
      const { raw } = this.#handle;
      return (
        quickRemember(core, raw, text, options) ??
        decoded(core.remember(raw, encode({ text }, options), now()))
      );
    }

    recall(query: string, options?: RecallOptions): Hit[] {
      refuseVectorMethods(options);
      return recallHits(core, this.#handle.raw, query, options);
    }

    search(query: string, options?: SearchOptions): Promise<Hit[]> {
      return this.#searcher.search(this, query, options);
    }

    explain(query: string, options?: RecallOptions): Recall {
      return explainRecall(core, this.#handle.raw, query, options);
    }

    list(filter?: api.Filter): api.Memory[] {
      return decoded(core.listMemories(this.#handle.raw, encode({}, filter), now()));
    }

    log(): api.Decision[] {
      return decoded(core.storeLog(this.#handle.raw));
    }

    edit(id: string, text: string, changes?: api.RememberOptions): void {
      checked(core.editMemory(this.#handle.raw, encode({ id, text }, changes), now()));
    }

    forget(id: string): boolean;
    forget(filter: api.Filter): number;
    forget(which: string | api.Filter): boolean | number {
      return typeof which === "object" && which !== null
        ? decoded(core.forgetMemories(this.#handle.raw, encode({}, which), now()))
        : decoded(core.forgetMemory(this.#handle.raw, encode({ id: which }), now()));
    }

    saveState(): string {
      return checked<string>(core.saveLongTerm(this.#handle.raw));
    }

    dispose(): void {
      this.#handle.release();
    }
  }

  return {
    Class: LongTermMemory,
    adopt: (result) => new LongTermMemory(own(result)),
    handleOf: (value) => LongTermMemory.handleOf(value),
  };
}
