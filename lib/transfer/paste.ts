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
