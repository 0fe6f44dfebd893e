/** How the actions and conditions on the long-term store are written in a step's front matter. */
import * as v from "valibot";
import { memoryKinds, memoryStatuses, readPolicies } from "../../../wasm/generated/constants.js";
import { flag, keys, list, name, text, wholeNumber } from "./field-kinds.js";

const words = v.optional(text);
const count = v.optional(wholeNumber(0));
const kind = v.optional(name(memoryKinds));
const byKind = v.optional(keys({ note: count, fact: count, episode: count, procedure: count }));

export const longTermActions = {
  store: v.optional(
    keys({
      text,
      kind,
      userId: words,
      source: words,
      trusted: v.optional(flag),
      task: words,
      outcome: words,
      importance: count,
      daysAgo: count,
    }),
  ),
  forget: words,
  rules: v.optional(
    keys({ daysAhead: count, consolidateAfter: count, caps: byKind, expireAfterDays: byKind }),
  ),
  weights: v.optional(keys({ relevance: count, recency: count, importance: count })),
};

export const longTermConditions = {
  memories: v.optional(
    keys({
      kind,
      userId: words,
      source: words,
      task: words,
      trusted: v.optional(flag),
      status: v.optional(name(memoryStatuses)),
      containing: words,
      atLeast: count,
      atMost: count,
    }),
  ),
  recalled: v.optional(
    keys({
      holds: v.optional(list(text)),
      lacks: v.optional(list(text)),
      asking: words,
      userId: words,
      read: v.optional(name(readPolicies)),
    }),
  ),
  daysAhead: count,
  held: v.optional(v.pipe(flag, v.literal(true, "can only be true."))),
};
