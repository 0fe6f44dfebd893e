import type { LongTermHandle } from "../../generated/core.js";
import { type Bindings, decoded, encode, now } from "../boundary.js";
import { quickRecall } from "../quick/recall.js";
import type { Hit, Recall, RecallOptions } from "./types.js";

export function explainRecall(
  core: Bindings,
  store: LongTermHandle,
  query: string,
  options?: RecallOptions,
): Recall {
  return decoded(core.explainRecall(store, encode({ query }, options), now()));
}

/** A recall's hits without their working. */
export function recallHits(
  core: Bindings,
  store: LongTermHandle,
  query: string,
  options?: RecallOptions,
): Hit[] {
  return (
    quickRecall(core, store, query, options) ??
    decoded(core.recallHits(store, encode({ query }, options), now()))
  );
}
