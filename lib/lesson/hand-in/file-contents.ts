import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import { Refusal } from "../../transfer/base/limits.js";
import { decodeText } from "../../transfer/text-decoding.js";
import { type HandIn, handInLimits } from "./format.js";
import { readsLikeReceipt } from "./receipt.js";
import { handInsIn } from "./text.js";

/** A valid hand-in for one lab. As text, it crosses to a worker many times faster than as objects. */
export interface HandInJson {
  json: string;
  /** It is the same for two hand-ins only if they differ in nothing but their time. */
  digest: string;
}

export interface FileContents {
  /** For each hand-in, its work on each lab, or why it cannot be read. */
  handIns: (HandInJson[] | { cause: string })[];
  whyNone?: string;
  warnings: string[];
}

const asJson = (handIn: HandIn): HandInJson => ({
  json: JSON.stringify(handIn),
  digest: bytesToHex(sha256(utf8ToBytes(JSON.stringify({ ...handIn, time: "" })))),
});

function attempt<Result>(read: () => Result): Result | { cause: string } {
  try {
    return read();
  } catch (error) {
    return { cause: sentenceOf(error) };
  }
}

/** Reads the hand-ins in a file that is not a zip. Throws if it is not text, or holds too many. */
export function contentsOfFile(bytes: Uint8Array): FileContents {
  const warnings: string[] = [];
  const text = decodeText(bytes, (warning) => warnings.push(warning));
  const readers = attempt(() => handInsIn(text));
  if ("cause" in readers) {
    return { handIns: [], whyNone: readsLikeReceipt(text) ? undefined : readers.cause, warnings };
  }
  if (readers.length > handInLimits.files) {
    throw new Refusal("too-large", "It holds more than the limit of 10,000 hand-ins.");
  }
  return { handIns: readers.map((read) => attempt(() => read().map(asJson))), warnings };
}
