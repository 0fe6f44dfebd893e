import type { LongTermHandle } from "../../generated/core.js";
import type { Bindings } from "../boundary.js";
import type { Hit, RecallOptions } from "../recall/types.js";
import { fieldsOf, isField, passAll, writeFields } from "./fields.js";

const plainOptions = new Map<string, (value: unknown) => boolean>([
  ["k", (k) => typeof k === "number" && k > 0 && k === k >>> 0],
  ["method", isField],
  ["userId", isField],
  ["agentId", isField],
  ["sessionId", isField],
]);
const rowWidth = 5;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

function readHits(core: Bindings, count: number): Hit[] {
  const { buffer } = fieldsOf(core);
  const rows = new Float64Array(buffer, core.quickHitsAddress(), count * rowWidth);
  const hits: Hit[] = [];
  for (let at = 0; at < rows.length; at += rowWidth) {
    const text = decoder.decode(new Uint8Array(buffer, rows[at + 3], rows[at + 4]));
    const hit: Hit = { id: `m${rows[at]}`, text, score: rows[at + 1]! };
    if (!rows[at + 2]) hit.trusted = false;
    hits.push(hit);
  }
  return hits;
}

/** `recall` without JSON, for a short query. It leaves anything else undone. */
export function quickRecall(
  core: Bindings,
  store: LongTermHandle,
  query: string,
  options: RecallOptions = {},
): Hit[] | undefined {
  if (typeof query !== "string" || !passAll(options, plainOptions)) return undefined;
  const { k = 0, method = "", userId = "", agentId = "", sessionId = "" } = options;

  const size = writeFields(core, `${method}\0${userId}\0${agentId}\0${sessionId}\0`, query);
  const count = size === 0 ? -1 : core.quickRecall(store, size, k);
  return count < 0 ? undefined : readHits(core, count);
}
