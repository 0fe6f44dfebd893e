import { limits, tooLarge } from "./base/limits.js";

/** A file, or a member of a zip. Nothing is read until it is asked for. */
export interface ByteSource {
  name: string;
  size: number;
  chunks(): AsyncIterable<Uint8Array>;
}

const CHUNK_BYTES = 1024 * 1024;

export async function bytesOf(blob: Blob, start: number, length: number) {
  return new Uint8Array(await blob.slice(start, start + length).arrayBuffer());
}

async function* chunksOf(blob: Blob) {
  for (let at = 0; at < blob.size; at += CHUNK_BYTES) yield await bytesOf(blob, at, CHUNK_BYTES);
}

export function sourceOf(blob: Blob, name = "The file"): ByteSource {
  return { name, size: blob.size, chunks: () => chunksOf(blob) };
}

/** Reads all of a source's bytes. A source above the limit is refused without being read. */
export async function readAll(source: ByteSource, limit = limits.fileBytes): Promise<Uint8Array> {
  if (source.size > limit) throw tooLarge(source.name, limit);
  const bytes = new Uint8Array(source.size);
  let length = 0;
  for await (const chunk of source.chunks()) {
    bytes.set(chunk, length);
    length += chunk.length;
  }
  return bytes.subarray(0, length);
}
