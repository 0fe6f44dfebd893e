import { bytesOf, chunksOf, type ByteSource } from "./bytes.js";
import { inflater } from "./inflate.js";
import { limits, Refusal } from "./limits.js";

// A chat export can hold gigabytes of pictures, and fflate wants a whole archive in memory or
// streamed through it. Reading the directory here lets us touch only the members that we need.

const END = 0x06054b50;
const END_64_LOCATOR = 0x07064b50;
const DIRECTORY_ENTRY = 0x02014b50;
const SEE_ZIP64 = 0xffffffff;
const LONGEST_END = 20 + 22 + 0xffff;
const [STORED, DEFLATED] = [0, 8];

interface Entry {
  name: string;
  encrypted: boolean;
  method: number;
  crc: number;
  size: number;
  packedSize: number;
  offset: number;
}

const damaged = () => new Refusal("damaged", "The zip is damaged or cut short. Download it again.");

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function crc32(bytes: Uint8Array, earlier: number): number {
  let crc = ~earlier;
  for (let at = 0; at < bytes.length; at++)
    crc = CRC_TABLE[(crc ^ bytes[at]!) & 255]! ^ (crc >>> 8);
  return ~crc >>> 0;
}

async function fieldsAt(zip: Blob, start: number, length: number) {
  const bytes = await bytesOf(zip, Math.min(start, zip.size), length);
  const view = new DataView(bytes.buffer);
  return {
    bytes,
    u16: (at: number) => view.getUint16(at, true),
    u32: (at: number) => view.getUint32(at, true),
    u64: (at: number) => Number(view.getBigUint64(at, true)),
  };
}

async function locateDirectory(zip: Blob): Promise<{ start: number; size: number }> {
  const tail = await fieldsAt(zip, Math.max(0, zip.size - LONGEST_END), LONGEST_END);
  let end = tail.bytes.length - 22;
  while (tail.u32(end) !== END) end--;
  if (end < 20 || tail.u32(end - 20) !== END_64_LOCATOR) {
    return { size: tail.u32(end + 12), start: tail.u32(end + 16) };
  }
  const end64 = await fieldsAt(zip, tail.u64(end - 12), 56);
  return { size: end64.u64(40), start: end64.u64(48) };
}

async function readDirectory(zip: Blob): Promise<Entry[]> {
  const { start, size } = await locateDirectory(zip);
  if (size > limits.fileBytes || start + size > zip.size) throw damaged();
  const { bytes, u16, u32, u64 } = await fieldsAt(zip, start, size);
  const decoder = new TextDecoder();
  const entries: Entry[] = [];
  for (let at = 0; at < size;) {
    if (u32(at) !== DIRECTORY_ENTRY) throw damaged();
    const extras = at + 46 + u16(at + 28);
    const comment = extras + u16(at + 30);
    let zip64 = extras;
    while (zip64 < comment && u16(zip64) !== 1) zip64 += 4 + u16(zip64 + 2);
    let wide = 0;
    const widened = (value: number) => (value === SEE_ZIP64 ? u64(zip64 + 4 + 8 * wide++) : value);
    entries.push({
      name: decoder.decode(bytes.subarray(at + 46, extras)).replaceAll("\\", "/"),
      encrypted: (u16(at + 8) & 1) === 1,
      method: u16(at + 10),
      crc: u32(at + 16),
      size: widened(u32(at + 24)),
      packedSize: widened(u32(at + 20)),
      offset: widened(u32(at + 42)),
    });
    at = comment + u16(at + 32);
  }
  return entries;
}

async function* unpack(zip: Blob, entry: Entry): AsyncGenerator<Uint8Array> {
  if (entry.encrypted || (entry.method !== STORED && entry.method !== DEFLATED)) {
    const why = entry.encrypted ? "has a password" : "is compressed in an unusual way";
    throw new Refusal("unknown-format", `The zip ${why}. Unpack it and open the file inside.`);
  }
  let [size, crc, read] = [0, 0, 0];
  try {
    const header = await fieldsAt(zip, entry.offset, 30);
    const start = entry.offset + 30 + header.u16(26) + header.u16(28);
    if (start + entry.packedSize > zip.size) throw damaged();
    const inflate = inflater();
    for await (const packed of chunksOf(zip, start, entry.packedSize)) {
      const last = (read += packed.length) === entry.packedSize;
      for (const chunk of entry.method === STORED ? [packed] : inflate(packed, last)) {
        if ((size += chunk.length) > entry.size) throw damaged();
        crc = crc32(chunk, crc);
        yield chunk;
      }
    }
  } catch {
    throw damaged();
  }
  if (size !== entry.size || crc !== entry.crc) throw damaged();
}

export async function isZip(file: Blob): Promise<boolean> {
  const [p, k, third] = await bytesOf(file, 0, 3);
  return p === 0x50 && k === 0x4b && (third === 3 || third === 5);
}

/** The files in a zip, by their paths, without folders or the hidden files that macOS adds. */
export async function zipMembers(zip: Blob): Promise<ByteSource[]> {
  const entries = await readDirectory(zip).catch(() => Promise.reject(damaged()));
  return entries
    .filter(({ name }) => !/\/$|(^|\/)(__MACOSX\/|\._|\.DS_Store$)/.test(name))
    .map((entry) => ({ name: entry.name, size: entry.size, chunks: () => unpack(zip, entry) }));
}
