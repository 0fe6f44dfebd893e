import { isSecret } from "../../lib/models/live/key.js";
import { checksum } from "../../lib/transfer/checksum.js";

/** Whether a text holds something shaped like a key: a known prefix, or a long random word. */
export function looksLikeKey(text: string): boolean {
  if (/\b(sk-[\w-]{8}|AIza[\w-]{20})/.test(text)) return true;
  // A web address often holds a long id, and an answer may well cite one.
  const words = text.replace(/https?:\/\/\S+/g, "").match(/[A-Za-z\d]{20,}/g) ?? [];
  // A name in code has digits in one or two places. A random word has them all through it.
  return words.some((word) => word.split(/\d+/, 4).length > 3);
}

/** Recognises the keys that the student has entered. It keeps checksums, so it may outlive them. */
export class KeyDetector {
  readonly #keys: { length: number; sum: number }[] = [];

  add(key: string): void {
    if (isSecret(key)) this.#keys.push({ length: key.length, sum: checksum(key) });
  }

  findsKeyIn(text: string): boolean {
    return this.#keys.some(({ length, sum }) =>
      text.split(/\s+/).some((word) => {
        for (let at = 0; at + length <= word.length; at++)
          if (checksum(word.slice(at, at + length)) === sum) return true;
        return false;
      }),
    );
  }
}
