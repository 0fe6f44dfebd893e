import type { Memory } from "../../../wasm/api/types.js";

const lettersOf = (text: string) =>
  ` ${text
    .replace(/\\[nrt]/g, " ")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu, " $& ")
    .replace(/ +/g, " ")
    .trim()} `;

/** Whether a text, plain or JSON, holds the memory's words, or the value that a fact gives. */
export function mentions(text: string, memory: Memory): boolean {
  const letters = lettersOf(text);
  return [memory.text, memory.value ?? ""].some((part) => {
    const wanted = lettersOf(part);
    return wanted.trim() !== "" && letters.includes(wanted);
  });
}
