import type { Token } from "markdown-it";
import type { Block, SafeHtml } from "../types.js";
import { widgets } from "../vocabulary.js";
import { lineOf, render } from "./markdown.js";
import { oneOf, type Report } from "./mistakes.js";

/** Functions of the core that a lesson may show, by name. */
export type Sources = Record<string, { file: string; html: string }>;

const fences = new Map<string, "say" | "remember" | "cell" | "source" | "widget">([
  ["say", "say"],
  ["remember", "remember"],
  ["js cell", "cell"],
  ["javascript cell", "cell"],
  ["source", "source"],
  ["widget", "widget"],
]);

export function readBody(
  tokens: Token[],
  sources: Sources,
  markTerms: (tokens: Token[]) => void,
  report: Report,
): { body: Block[]; afterwards: Block[] } {
  const body: Block[] = [];
  const afterwards: Block[] = [];
  let blocks = body;
  let prose: Token[] = [];

  function endProse(): void {
    markTerms(prose);
    const html = render(prose);
    if (html) blocks.push({ kind: "prose", html });
    prose = [];
  }

  for (const token of tokens) {
    const fail = (message: string) => report(lineOf(token), message);
    const divides = token.type === "comment" && token.content.toLowerCase() === "afterwards";
    const kind = token.type === "fence" ? fenceKind(token, fail) : undefined;
    if (!divides && !kind) {
      prose.push(token);
    } else if (token.level > 0) {
      fail("This cannot stand inside a list or a quotation. Move it to the left margin.");
    } else if (kind) {
      endProse();
      if (kind === "cell" && [...body, ...afterwards].some((block) => block.kind === "cell")) {
        fail("A step can have only one code cell.");
      }
      blocks.push(...blockFor(kind, token.content.trim(), sources, fail));
    } else {
      endProse();
      if (blocks === afterwards) fail("A step can have only one <!-- afterwards --> line.");
      blocks = afterwards;
    }
  }
  endProse();
  return { body, afterwards };
}

function fenceKind(fence: Token, fail: (message: string) => void) {
  const info = fence.info.trim().toLowerCase().replace(/\s+/g, " ");
  const [first = 0, end = 0] = fence.map ?? [];
  const contentLines = fence.content.replace(/\n$/, "").split("\n").length;
  if (fence.content && end - first < contentLines + 2) fail("This block has no closing fence.");
  if (!fences.has(info) && /\bcell$/.test(info)) fail('A code cell opens with "```js cell".');
  return fences.get(info);
}

function blockFor(
  kind: Exclude<Block["kind"], "prose">,
  content: string,
  sources: Sources,
  fail: (message: string) => void,
): Block[] {
  if (kind === "cell") return [{ kind, code: content }];
  if (content === "") {
    fail(`This ${kind} block is empty.`);
  } else if (kind === "widget") {
    if (widgets.some((name) => name === content)) return [{ kind, name: content }];
    fail(`There is no widget ${JSON.stringify(content)}. ${oneOf(widgets)}`);
  } else if (kind === "source") {
    const source = Object.hasOwn(sources, content) ? sources[content] : undefined;
    if (source) return [{ kind, name: content, file: source.file, html: source.html as SafeHtml }];
    const offered = oneOf(Object.keys(sources).slice(0, 12));
    fail(`The core has no function ${JSON.stringify(content)} to show. ${offered}`);
  } else {
    return [{ kind, text: content }];
  }
  return [];
}
