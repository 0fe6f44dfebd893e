import type { LongTermHandle } from "../../generated/core.js";
import {
  type Bindings,
  checked,
  decoded,
  encode,
  now,
  optionsOf,
  rawText,
  refuseOthers,
} from "../boundary.js";
import { Handle, type Wrapping } from "../handle.js";
import { explainRecall, recallHits } from "../recall/recall.js";
import { checkSearchModels } from "../recall/search-models.js";
import { refuseVectorMethods, Searcher } from "../recall/search.js";
import type { Hit, Recall, RecallOptions, SearchModels, SearchOptions } from "../recall/types.js";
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

    constructor(options?: SearchModels | Handle<LongTermHandle>) {
      if (options instanceof Handle) {
        this.#handle = options;
      } else {
        const { embedder, reranker, ...others } = optionsOf(options);
        refuseOthers(others);
        Object.assign(this, checkSearchModels({ embedder, reranker }));
        this.#handle = own(core.createLongTerm());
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
      return decoded(core.longTermSize(this.#handle.raw));
    }

    remember(text: string, options?: api.RememberOptions): string {
      return decoded(core.remember(this.#handle.raw, encode({ text }, options), now()));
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

    list(scope?: api.Scope): api.Memory[] {
      return decoded(core.listMemories(this.#handle.raw, encode({}, scope)));
    }

    edit(id: string, text: string): void {
      checked(core.editMemory(this.#handle.raw, encode({ id, text }), now()));
    }

    forget(id: string): boolean {
      return decoded(core.forgetMemory(this.#handle.raw, encode({ id }), now()));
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
