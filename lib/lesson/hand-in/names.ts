/** Ignores accents and letter case, so that "zoe" finds Zoë. Other scripts keep their vowel signs. */
export const folded = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** Makes a test of whether a text holds every word of a search, in any order. */
export function searchFor(sought: string): (text: string) => boolean {
  const words = folded(sought).split(/[\s,]+/);
  return (text) => words.every((word) => folded(text).includes(word));
}

const wordsOf = (name: string): string[] => folded(name).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [name];

/** A name's letters, starting from each of its words, since the family name may come first or last. */
export function spellingsOf(name: string): string[] {
  const words = wordsOf(name);
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(""));
}

export function isSameName(one: string, other: string): boolean {
  const spellings = spellingsOf(other);
  return spellingsOf(one).some((spelling) => spellings.includes(spelling));
}

/** Whether a word of `name` is found in `fullName`. That is too weak to choose a student by. */
export function resembles(name: string, fullName: string): boolean {
  const letters = wordsOf(fullName).join("");
  return wordsOf(name).some((word) => letters.includes(word));
}

/** The same text for the same people, however they wrote and ordered their names. */
export const teamOf = (names: string[]): string =>
  JSON.stringify(names.map((name) => spellingsOf(name).sort()[0]).sort());
