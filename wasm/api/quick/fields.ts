/** The way in for calls that skip JSON: see wasm/bindings/quick.cpp. */
import { type Bindings, now } from "../boundary.js";

const encoder = new TextEncoder();
const views = new WeakMap<Bindings, Uint8Array<ArrayBuffer>>();
let clock = { milliseconds: NaN, text: "" };

export function isField(value: unknown): value is string {
  return typeof value === "string" && value !== "" && !value.includes("\0");
}

/** Whether the options are a plain object, each of whose entries is unset or passes its test. */
export function passAll(options: object, tests: Map<string, (value: unknown) => boolean>): boolean {
  if (options?.constructor !== Object) return false;
  for (const name in options) {
    const value = (options as Record<string, unknown>)[name];
    const test = tests.get(name);
    if (!test || !(value === undefined || test(value))) return false;
  }
  return true;
}

/** A view empties when the core's memory grows, and is then made again. */
export function fieldsOf(core: Bindings): Uint8Array<ArrayBuffer> {
  let view = views.get(core);
  if (!view?.length) {
    const bytes = core.quickFields() as Int8Array<ArrayBuffer>;
    views.set(core, (view = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length)));
  }
  return view;
}

/** Writes the time, the fields and the text. Returns their size in bytes, or 0 if they don't fit. */
export function writeFields(core: Bindings, fields: string, text: string): number {
  const milliseconds = Date.now();
  if (milliseconds !== clock.milliseconds) clock = { milliseconds, text: `${now()}\0` };
  const all = clock.text + fields + text;
  const { read, written } = encoder.encodeInto(all, fieldsOf(core));
  return read === all.length ? written : 0;
}
