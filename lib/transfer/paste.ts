const OWN_FILE = /\{\s*"format"\s*:\s*"memory-lab\//;

/** One of the lab's own files, without the words before and after it. */
function ownFileIn(text: string): string | undefined {
  const start = text.search(OWN_FILE);
  if (start < 0 || /^\s*(\{|\[\s*[{"])/.test(text.slice(0, start))) return undefined;
  const end = text.lastIndexOf("}") + 1;
  // If more JSON follows the last brace, the file was cut short, and its reader must say so.
  const isWhole = end > start && /^\s*[^\s,:"{\]]/.test(text.slice(end));
  return isWhole ? `${text.slice(start, end)}\n` : text.slice(start);
}

/** Takes off what chat tools put around pasted JSON: a code fence, and any words outside it. */
export function unwrapPaste(text: string): string {
  const bare = text.replace(/^\ufeff+/, "");
  const own = ownFileIn(bare);
  if (own !== undefined) return own;
  if (/^\s*[[{]/.test(bare)) return bare;
  const opening = /^[ \t]*(`{3,}|~{3,})[\w-]*/m.exec(bare);
  if (!opening?.[1]) return bare.replace(/^\s*`([[{].*)`\s*$/s, "$1");
  const start = opening.index + opening[0].length;
  const end = bare.lastIndexOf(opening[1]);
  const inside = bare.slice(start, end < start ? undefined : end).replace(/^[ \t]*\r?\n/, "");
  const alone = bare.slice(0, opening.index).trim() === "";
  return alone || /^\s*[[{]/.test(inside) ? inside : bare;
}
