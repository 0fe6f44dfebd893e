import { Inflate } from "fflate";

/** Deflate grows at most about 1,000 times, so one step never gives more than 16 MB. */
const STEP_BYTES = 16 * 1024;

/** Unpacks raw deflate data a little at a time, so that the caller can stop one that is too large. */
export function inflater(): (packed: Uint8Array, last: boolean) => Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const stream = new Inflate((chunk) => ready.push(chunk));
  return function* (packed, last) {
    for (let at = 0; at < packed.length; at += STEP_BYTES) {
      stream.push(packed.subarray(at, at + STEP_BYTES), last && at + STEP_BYTES >= packed.length);
      yield* ready.splice(0);
    }
  };
}
