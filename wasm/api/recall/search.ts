import type { LongTermMemory } from "../../generated/core.js";
import { invalid, optionsOf, textArgument } from "../boundary.js";
import type { Handle } from "../handle.js";
import { throwIfAborted, unlessAborted } from "../model/abort.js";
import { checkCallOptions } from "../model/call.js";
import { needsVectors } from "./needs-vectors.js";
import { recallHits } from "./recall.js";
import { checkSearchModels, missing, scoresFrom, vectorsFrom } from "./search-models.js";
import type { Embedder, Hit, RecallOptions, SearchModels, SearchOptions } from "./types.js";

const shortlist = 30;
const batchSize = 32;

/** For `recall`, which cannot wait for a model. */
export function refuseVectorMethods(options: RecallOptions | undefined): void {
  const { method } = optionsOf(options);
  if (needsVectors(method))
    throw invalid("method", `"${method}" needs a model: use await search()`);
}

/** Carries one store's texts to its models, and their answers back. */
export class Searcher {
  readonly #store: Handle<LongTermMemory>;
  /** Settles once all embedding so far has ended, so that no text is embedded twice. */
  #idle: Promise<unknown> = Promise.resolve();

  constructor(store: Handle<LongTermMemory>) {
    this.#store = store;
  }

  async search(models: SearchModels, query: string, given?: SearchOptions): Promise<Hit[]> {
    const { rerank = false, signal, onProgress, ...options } = optionsOf(given);
    checkCallOptions({ signal });
    if (typeof rerank !== "boolean") throw invalid("rerank", "must be true or false");
    if (onProgress !== undefined && typeof onProgress !== "function") {
      throw invalid("onProgress", "must be a function");
    }
    const { embedder, reranker: offered } = checkSearchModels(models);
    const reranker = rerank ? offered : undefined;
    if (rerank && !reranker) throw missing("reranker", "to rerank");
    throwIfAborted(signal);

    const { k, method } = options;
    // A mistake in the options is refused before any model runs.
    if (reranker ?? needsVectors(method))
      this.#recall("", { ...options, method: needsVectors(method) ? "words" : method });
    const find = () =>
      this.#recall(query, reranker ? { ...options, k: Math.max(k ?? 0, shortlist) } : options);
    let hits: Hit[];
    if (needsVectors(method)) {
      if (!embedder) throw missing("embedder", `for "${method}"`);
      hits = await this.#withVectors(embedder, query, { signal, onProgress }, find);
    } else {
      hits = find();
    }
    if (!reranker || hits.length === 0) return hits;

    const ids = hits.map(({ id }) => id);
    const passages = ids.map((id) => this.#store.raw.passage(id));
    const scores = await scoresFrom(reranker, query, passages, signal);
    return this.#store.raw
      .rerank(ids, scores, k)
      .map(({ place, score }) => ({ ...hits[place]!, score }));
  }

  #recall(query: string, options: RecallOptions): Hit[] {
    return recallHits(this.#store.raw, query, options);
  }

  /** Runs `use` at a moment when the query and every memory have their vectors. */
  #withVectors<T>(
    embedder: Embedder,
    query: string,
    options: SearchOptions,
    use: () => T,
  ): Promise<T> {
    const earlier = this.#idle;
    const result = unlessAborted(earlier, options.signal).then(() =>
      this.#embedThen(embedder, query, options, use),
    );
    this.#idle = Promise.allSettled([earlier, result]).then(() => undefined);
    return result;
  }

  async #embedThen<T>(
    embedder: Embedder,
    query: string,
    { signal, onProgress }: SearchOptions,
    use: () => T,
  ): Promise<T> {
    const store = this.#store;
    const replaces = store.raw.useEmbedder(embedder.name);
    // The store may change during any wait, so each round asks it afresh what is missing.
    for (let done = 0; ;) {
      const asked = store.raw.queryToEmbed(textArgument(query, "query"));
      if (asked !== undefined) {
        const [vector] = await vectorsFrom(embedder, [asked], signal);
        store.raw.putQueryVector(asked, vector!);
        continue;
      }
      const left = store.raw.unembeddedCount;
      const batch = store.raw.unembedded(batchSize);
      if (done + left > 0)
        onProgress?.({ done, total: done + left, ...(replaces && { replaces }) });
      if (left === 0) return use();
      const vectors = await vectorsFrom(
        embedder,
        batch.map(({ text }) => text),
        signal,
      );
      batch.forEach(({ id, text }, at) => store.raw.putVector(id, text, vectors[at]!));
      done += batch.length;
    }
  }
}
