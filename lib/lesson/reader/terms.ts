import type { Token } from "markdown-it";
import { escapeHtml } from "./markdown.js";

/** A letter of a script that puts spaces between its words. */
const spacedLetter =
  "(?![\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}])[\\p{L}\\p{M}\\p{N}_{}]";

/**
 * Makes a function that turns the first use of each glossary term into a button.
 * `spellings[i]` holds the ways of writing term `i`. Make one for each step.
 */
export function termMarker(spellings: string[][]): (tokens: Token[]) => void {
  const forms = spellings
    .flatMap((list, term) => list.map((spelling) => ({ spelling, term })))
    .sort((a, b) => b.spelling.length - a.spelling.length);
  if (forms.length === 0) return () => undefined;
  const pattern = new RegExp(forms.map(({ spelling }) => wholeWords(spelling)).join("|"), "giu");
  const seen = new Set<number>();

  function marked(text: string): string {
    let html = "";
    let end = 0;
    for (const match of text.matchAll(pattern)) {
      const form = forms[match.slice(1).findIndex(Boolean)];
      if (!form || seen.has(form.term)) continue;
      seen.add(form.term);
      html += escapeHtml(text.slice(end, match.index));
      html += `<button type="button" class="term" data-term="${form.term}">${escapeHtml(match[0])}</button>`;
      end = match.index + match[0].length;
    }
    return html + escapeHtml(text.slice(end));
  }

  return (tokens) => {
    tokens.forEach((token, index) => {
      if (!token.children || tokens[index - 1]?.type === "heading_open") return;
      token.children = joinLines(token.children);
      let inLink = false;
      for (const child of token.children) {
        if (child.tag === "a") inLink = child.nesting > 0;
        if (child.type !== "text" || inLink) continue;
        child.type = "html_inline";
        child.content = marked(child.content);
      }
    });
  };
}

function wholeWords(spelling: string): string {
  const words = spelling.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+");
  const before = new RegExp(`^${spacedLetter}`, "u").test(spelling) ? `(?<!${spacedLetter})` : "";
  const after = new RegExp(`${spacedLetter}$`, "u").test(spelling) ? `(?!${spacedLetter})` : "";
  return `${before}(${words})${after}`;
}

/** Joins text across the author's line breaks, since a term may be wrapped. */
function joinLines(children: Token[]): Token[] {
  const joined: Token[] = [];
  for (const child of children) {
    if (child.type === "softbreak") Object.assign(child, { type: "text", content: "\n" });
    const last = joined.at(-1);
    if (child.type === "text" && last?.type === "text") last.content += child.content;
    else joined.push(child);
  }
  return joined;
}
