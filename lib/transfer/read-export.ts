import type { ByteSource } from "./bytes.js";
import { JsonOutline } from "./json-outline.js";
import { tryParse } from "./json-text.js";
import { limits, Refusal, tooLarge } from "./limits.js";
import type { Gathering } from "./reading.js";
import { encodingOf } from "./text-decoding.js";

/** An export shows what it is well within this many characters. */
const PATIENCE = 4_000_000;
const EXPORT_KEY = /"(mapping|chat_messages)"\s*:/;

function decodePiece(decoder: TextDecoder, chunk: Uint8Array): string {
  try {
    return decoder.decode(chunk, { stream: true });
  } catch {
    throw new Refusal("encoding", `The export is damaged: part of it is not ${decoder.encoding}.`);
  }
}

/** Reads a chat export that is too large to hold, a conversation at a time, keeping only its words. */
export async function gatherExport(source: ByteSource, into: Gathering, signal?: AbortSignal) {
  if (source.size > limits.exportBytes) throw tooLarge(source.name, limits.exportBytes);
  const outline = new JsonOutline();
  let decoder: TextDecoder | undefined;
  let [item, read, isExport, opened] = ["", 0, false, false];
  for await (const chunk of source.chunks()) {
    signal?.throwIfAborted();
    decoder ??= new TextDecoder(encodingOf(chunk), { fatal: true });
    const text = decodePiece(decoder, chunk);
    isExport ||= EXPORT_KEY.test(item.slice(-20) + text);
    if (!isExport && (read += text.length) > PATIENCE) throw tooLarge(source.name);
    let from = 0;
    for (const mark of outline.read(text)) {
      if (!opened && text[mark] !== "[") throw tooLarge(source.name);
      if (opened && !isExport) into.skipped.add("item(s) with no conversation");
      else if (opened) into.addItem(tryParse(item + text.slice(from, mark)));
      [item, from, opened] = ["", mark + 1, true];
    }
    item += text.slice(from);
    if (item.length > limits.fileBytes) throw tooLarge("One of the conversations");
  }
  if (outline.depth > 0) into.warn("The file is cut short, so its last conversations are missing.");
}
