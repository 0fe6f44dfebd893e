import type { LongTermHandle } from "../../generated/core.js";
import { type Bindings, now } from "../boundary.js";
import type { RememberOptions } from "../store/types.js";

const plainOptions = new Set(["kind", "time", "speaker", "userId", "agentId", "sessionId"]);
const encoder = new TextEncoder();

const isField = (value: unknown) =>
  typeof value === "string" && value !== "" && !value.includes("\0");

function arePlain(options: RememberOptions): boolean {
  if (options?.constructor !== Object) return false;
  for (const name in options) {
    const value = options[name as keyof RememberOptions];
    if (!plainOptions.has(name) || !(value === undefined || isField(value))) return false;
  }
  return options.kind === undefined || options.kind === "note" || options.kind === "episode";
}

/** `remember` without JSON, for a short note or episode. It leaves anything else undone. */
export function quickRememberOf(core: Bindings) {
  let buffer = new Uint8Array();
  let clock = { milliseconds: NaN, text: "" };

  return (store: LongTermHandle, text: string, options: RememberOptions = {}) => {
    if (!isField(text) || !arePlain(options)) return undefined;
    // The view empties when the core's memory grows.
    if (buffer.length === 0) {
      const bytes = core.quickBuffer() as Int8Array<ArrayBuffer>;
      buffer = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    }
    const milliseconds = Date.now();
    if (milliseconds !== clock.milliseconds) clock = { milliseconds, text: now() };

    const { kind, time = "", speaker = "", userId = "", agentId = "", sessionId = "" } = options;
    const fields = `${clock.text}\0${time}\0${text}\0${speaker}\0${userId}\0${agentId}\0${sessionId}\0`;
    if (encoder.encodeInto(fields, buffer).read < fields.length) return undefined;
    const number = core.quickRemember(store, kind === "episode");
    return number === 0 ? undefined : `m${number}`;
  };
}
