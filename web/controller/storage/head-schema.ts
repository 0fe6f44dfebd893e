/** Importing this module makes `readHead` check each field of the heads that it reads. */
import * as v from "valibot";
import { byId, count, validated, workRecord } from "../../../lib/lesson/record-schema.js";
import { setHeadCheck } from "./work-head.js";

/** More parts than any browser has room for. A longer run would only keep the page busy. */
const mostParts = 100_000;

const run = v.pipe(
  v.strictTuple([v.string(), count, count]),
  v.check(([, from, to]) => to - from <= mostParts),
);
const layout = v.object({ runs: v.array(run), tail: v.string(), sum: count });

const schema = v.object({
  record: workRecord,
  journals: byId(layout),
  damaged: v.array(v.object({ id: v.string(), name: v.string(), why: v.string(), layout })),
});

setHeadCheck((head) => validated(schema, head, "The stored work"));
