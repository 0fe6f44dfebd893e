import type { LongTermMemory } from "../../generated/core.js";
import { encode, now } from "../boundary.js";
import type { Hit, RecallOptions } from "./types.js";

/** A recall's hits without their working. Only an untrusted hit has the field `trusted`. */
export function recallHits(store: LongTermMemory, query: string, options?: RecallOptions): Hit[] {
  return store
    .recall(encode({ query }, options), now())
    .map(({ trusted, ...hit }) => (trusted ? hit : { ...hit, trusted }));
}
