/** Just enough of the GGUF file format (version 3) to hand llama.cpp one model. */

const ALIGNMENT = 32;
const valueTypes = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };
const tensorTypes = { F32: 0, BF16: 30 };

export interface Tensor {
  name: string;
  type: keyof typeof tensorTypes;
  /** Outermost first, as in safetensors. */
  shape: number[];
  data: Buffer;
}

const bytesOf = (view: ArrayBufferView) => Buffer.from(view.buffer);
const uint32 = (value: number) => bytesOf(Uint32Array.of(value));
const uint64 = (value: number) => bytesOf(BigUint64Array.of(BigInt(value)));
const text = (value: string) =>
  Buffer.concat([uint64(Buffer.byteLength(value)), Buffer.from(value)]);
const padding = (length: number) => Buffer.alloc((ALIGNMENT - (length % ALIGNMENT)) % ALIGNMENT);

const typed = (type: keyof typeof valueTypes, parts: Buffer[]) =>
  Buffer.concat([uint32(valueTypes[type]), ...parts]);
const array = (type: keyof typeof valueTypes, items: Buffer[]) =>
  typed("array", [uint32(valueTypes[type]), uint64(items.length), ...items]);

/** Metadata values, each with its type tag. */
export const value = {
  count: (count: number) => typed("uint32", [uint32(count)]),
  real: (real: number) => typed("float32", [bytesOf(Float32Array.of(real))]),
  flag: (flag: boolean) => typed("bool", [Buffer.of(Number(flag))]),
  text: (words: string) => typed("string", [text(words)]),
  texts: (items: string[]) => array("string", items.map(text)),
  codes: (items: number[]) => array("int32", items.map(uint32)),
};

/** The file, in pieces to be written in order. */
export function ggufFile(metadata: Record<string, Buffer>, tensors: Tensor[]): Buffer[] {
  const entries = Object.entries(metadata);
  const head = [Buffer.from("GGUF"), uint32(3), uint64(tensors.length), uint64(entries.length)];
  for (const [key, encoded] of entries) head.push(text(key), encoded);
  let offset = 0;
  for (const { name, type, shape, data } of tensors) {
    head.push(text(name), uint32(shape.length), ...shape.toReversed().map(uint64));
    head.push(uint32(tensorTypes[type]), uint64(offset));
    offset += data.length + padding(data.length).length;
  }
  const sections = [Buffer.concat(head), ...tensors.map(({ data }) => data)];
  return sections.flatMap((section) => [section, padding(section.length)]);
}
