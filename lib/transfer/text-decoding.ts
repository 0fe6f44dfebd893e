import { Refusal } from "./limits.js";

const SAMPLE_BYTES = 4096;

const otherKinds: [RegExp, string][] = [
  [/^\x89PNG/, "a PNG picture"],
  [/^\xff\xd8\xff/, "a JPEG picture"],
  [/^GIF8[79]a/, "a GIF picture"],
  [/^%PDF-/, "a PDF document"],
  [/^\{\\rtf/, "a rich text (RTF) document"],
  [/^\xd0\xcf.\xe0/, "an Office document"],
  [/^.\x8b/, "a gzip archive"],
];

const startsWith = (bytes: Uint8Array, ...start: number[]) =>
  start.every((b, at) => bytes[at] === b);

/** Tells the encoding from a file's first bytes, and refuses a file that is not text. */
export function encodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  if (startsWith(bytes, 0xff, 0xfe, 0, 0) || startsWith(bytes, 0, 0, 0xfe, 0xff)) {
    throw new Refusal("encoding", "This file is in UTF-32. Save it as UTF-8 and try again.");
  }
  if (startsWith(bytes, 0xff, 0xfe)) return "utf-16le";
  if (startsWith(bytes, 0xfe, 0xff)) return "utf-16be";

  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const start = String.fromCharCode(...sample.subarray(0, 8));
  const kind = otherKinds.find(([signature]) => signature.test(start))?.[1];
  if (kind) throw new Refusal("unknown-format", `This is ${kind}, not a plain text or JSON file.`);

  // Without a byte-order mark, UTF-16 shows as zeros in every other byte of its ASCII characters.
  const zerosAt = (parity: number) => sample.filter((b, at) => b === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  const controls = sample.filter((byte) => byte < 9 || (byte > 13 && byte < 27)).length;
  if (controls < 3 || controls * 20 < sample.length) return "utf-8";
  if (odd > 2 && odd > even * 4) return "utf-16le";
  if (even > 2 && even > odd * 4) return "utf-16be";
  throw new Refusal("unknown-format", "This is not a plain text or JSON file.");
}

/** Things that Western text never has, but that other legacy encodings give when read as it. */
const garbled = [
  /[\x80-\x9f]/,
  /[À-ÿ]{4}/,
  /[¡-¿]{2}[À-ÿ]|[À-ÿ][¡-¿]{2}|[ÂÃ][¡-¿]|â€/,
  /[a-z][À-ÞŠŽŒŸ]/,
  /\p{L}[¢-¬¯-³µ¶¸¹¼-¾ƒˆ˜†‡‰‚]\p{L}|[ƒˆ‚][^ -~]/u,
];

function asWindows1252(bytes: Uint8Array): string {
  // Without `stream`, some releases of Node take this for Latin-1 and lose the curly quotes.
  const text = new TextDecoder("windows-1252").decode(bytes, { stream: true });
  if (!garbled.some((sign) => sign.test(text))) return text;
  throw new Refusal(
    "encoding",
    "This file is not UTF-8, and does not read well as Windows-1252. Save it as UTF-8 and try again.",
  );
}

function asUtf8(bytes: Uint8Array): string | undefined {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  try {
    text = decoder.decode(bytes, { stream: true });
    return text + decoder.decode();
  } catch {
    // UTF-8 that was cut off in the middle of its last character is still UTF-8.
    return /[\x80-\uffff]/.test(text) ? `${text}\ufffd` : undefined;
  }
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export function decodeText(bytes: Uint8Array, warn?: (warning: string) => void): string {
  const encoding = encodingOf(bytes);
  if (encoding !== "utf-8") return new TextDecoder(encoding).decode(bytes);
  const text = asUtf8(bytes);
  if (text !== undefined) return text;
  const legacy = asWindows1252(bytes);
  warn?.("The file is not UTF-8, so it was read as Windows-1252. Check its accented letters.");
  return legacy;
}

/** Takes off what chat tools put around pasted JSON: a code fence, and any words outside it. */
export function unwrapPaste(text: string): string {
  const bare = text.replace(/^\ufeff+/, "");
  if (/^\s*[[{]/.test(bare)) return bare;
  const opening = /^[ \t]*(`{3,}|~{3,})[\w-]*/m.exec(bare);
  if (!opening?.[1]) return bare.replace(/^\s*`([[{].*)`\s*$/s, "$1");
  const start = opening.index + opening[0].length;
  const end = bare.lastIndexOf(opening[1]);
  const inside = bare.slice(start, end < start ? undefined : end).replace(/^[ \t]*\r?\n/, "");
  const alone = bare.slice(0, opening.index).trim() === "";
  return alone || /^\s*[[{]/.test(inside) ? inside : bare;
}
