import { chardet } from "jschardet";
import { limits, Refusal } from "./base/limits.js";

/** The encodings that are read besides UTF-8: the detector's name for each, and TextDecoder's. */
const labels = new Map([
  ["utf-16-le", "utf-16le"],
  ["utf-16-be", "utf-16be"],
  ["cp1252", "windows-1252"],
]);

/**
 * Any bytes can be read as Windows-1252. Another script then shows as a run of accents and signs, and
 * UTF-8 with a stray byte as "Ã©" or "â€™".
 */
const garbled = /[^\p{ASCII}\s]{3}[À-ÿ]|Ã[¡-¿]|â€/u;

const detectorOptions = {
  includeEncodings: ["ascii", "utf-8", "utf-8-sig", "utf-16", ...labels.keys()],
  compatNames: false,
  // A sample that ended inside a UTF-8 character would look like Windows-1252.
  maxBytes: limits.fileBytes,
};

const binaryFormats = new Map([
  ["image/png", "a PNG picture"],
  ["image/jpeg", "a JPEG picture"],
  ["image/gif", "a GIF picture"],
  ["application/pdf", "a PDF document"],
  ["application/gzip", "a gzip archive"],
]);

/** Gives TextDecoder's label for the bytes. */
function encodingOf(bytes: Uint8Array): string {
  const { encoding, mimeType } = chardet.detect(bytes, detectorOptions);
  const format = binaryFormats.get(mimeType ?? "");
  if (format) {
    throw new Refusal("unknown-format", `This is ${format}, not a plain text or JSON file.`);
  }
  if (!encoding && bytes.includes(0)) {
    throw new Refusal("unknown-format", "This is not a plain text or JSON file.");
  }
  // TextDecoder must be told the byte order, which this name leaves to the byte-order mark.
  if (encoding === "utf-16") return bytes[0] === 0xfe ? "utf-16be" : "utf-16le";
  // One stray zero byte is enough for the detector to take a short UTF-8 file for UTF-16.
  if (encoding?.startsWith("utf-16") && bytes.indexOf(0) === bytes.lastIndexOf(0)) return "utf-8";
  // The detector names no encoding for text with control characters, or for "BMW…" (a bitmap).
  return labels.get(encoding ?? "") ?? "utf-8";
}

/** Makes a decoder for lessons and large exports, which must be in UTF-8 or UTF-16. */
export function unicodeDecoder(bytes: Uint8Array, options?: TextDecoderOptions): TextDecoder {
  const encoding = encodingOf(bytes);
  return new TextDecoder(encoding.startsWith("utf-16") ? encoding : "utf-8", options);
}

/** Gives the text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export function decodeText(bytes: Uint8Array, warn?: (warning: string) => void): string {
  const encoding = encodingOf(bytes);
  try {
    // Without `stream`, some releases of Node read Windows-1252 as Latin-1 and lose curly quotes.
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
    if (encoding !== "windows-1252") return text;
    if (!garbled.test(text)) {
      warn?.("The file is not UTF-8, so it was read as Windows-1252. Check its accented letters.");
      return text;
    }
  } catch {
    // Bytes that do not fit their encoding get the same advice as garbled text.
  }
  throw new Refusal(
    "encoding",
    "This file is not in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8 and try again.",
  );
}
