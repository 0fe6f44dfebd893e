import {
  BlobReader,
  ERR_ENCRYPTED,
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { bytesOf, type ByteSource } from "./bytes.js";
import { limits, Refusal, tooMany } from "./base/limits.js";

const MACOS_METADATA = /(^|\/)(__MACOSX\/|\._|\.DS_Store$)/;

const readerOptions = {
  checkCrc32: true,
  // A host page's security policy may forbid workers.
  useWebWorkers: false,
  // Some writers' two headers disagree. Paths go unchecked too, since nothing is written to disk.
  strictness: "tolerant",
  normalizeFilename: (name: string) => name.replaceAll("\\", "/"),
} as const;

const unsupported = new Map([
  [ERR_ENCRYPTED, "has a password"],
  [ERR_UNSUPPORTED_COMPRESSION, "is compressed in an unusual way"],
]);

function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const cause = error instanceof Error && unsupported.get(error.message);
  return cause
    ? new Refusal("unknown-format", `The zip ${cause}. Unpack it and open the file inside.`)
    : new Refusal("damaged", "The zip is damaged or cut short. Download it again.");
}

/** The library stops a member that grows past its declared size, so callers can trust that size. */
async function* unpack(entry: FileEntry): AsyncGenerator<Uint8Array> {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const reader = readable.getReader();
  const written = entry.getData(writable);
  // A failure before the first byte leaves the stream open, and the loop below would wait forever.
  written.catch(() => reader.cancel()).catch(() => undefined);
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
    await written;
  } catch (error) {
    throw refusalFor(error);
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

/** Looks only at the signature, so that a zip which is cut short is still reported as a zip. */
export async function isZip(file: Blob): Promise<boolean> {
  const [p, k, third] = await bytesOf(file, 0, 3);
  return p === 0x50 && k === 0x4b && (third === 3 || third === 5);
}

/**
 * Lists the files in a zip, without folders or the hidden files that macOS adds. A chat export can
 * hold gigabytes of pictures, so a member is not read until it is asked for.
 */
export async function zipMembers(zip: Blob): Promise<ByteSource[]> {
  const members: ByteSource[] = [];
  let count = 0;
  try {
    const reader = new ZipReader(new BlobReader(zip), readerOptions);
    for await (const entry of reader.getEntriesGenerator()) {
      if (++count > limits.entries) throw tooMany("files");
      if (entry.directory || MACOS_METADATA.test(entry.filename)) continue;
      const { filename: name, uncompressedSize: size } = entry;
      members.push({ name, size, chunks: () => unpack(entry) });
    }
  } catch (error) {
    throw refusalFor(error);
  }
  return members;
}
