import { tooLarge } from "../../../lib/transfer/base/limits.js";

/** A file that an option names. Throws a sentence that says why it did not come. */
export async function fetchFile(address: URL, limit: number): Promise<Uint8Array<ArrayBuffer>> {
  const failure = (why: string) => new Error(`${address.href} could not be read: ${why}.`);
  if (!/^https?:$/.test(address.protocol)) throw failure("it is not a web address");
  const response = await fetch(address, { signal: AbortSignal.timeout(30_000) }).catch(() => {
    throw failure("its host is out of reach, or sends no Access-Control-Allow-Origin header");
  });
  if (!response.ok || !response.body) throw failure(`its host answered ${response.status}`);
  // Many hosts answer for a missing file with their home page.
  if (response.headers.get("Content-Type")?.startsWith("text/html")) {
    throw failure("its host sent a web page instead");
  }

  const reader = response.body.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    if ((size += chunk.value.length) <= limit) continue;
    await reader.cancel();
    throw tooLarge(address.href, limit);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
