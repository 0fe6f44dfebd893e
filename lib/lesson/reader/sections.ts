/** The files that are a run of `## heading` sections: questions, glossary and help. */
import type { Token } from "markdown-it";
import type { Lab, Question, SafeHtml } from "../types.js";
import type { Folder } from "./folder.js";
import { lineOf, parse, render } from "./markdown.js";
import { oneOf } from "./mistakes.js";

const helpTopics = ["engine", "storage", "recall", "key"];

interface Section {
  heading: string;
  tokens: Token[];
  fail(message: string): void;
}

function plainText(inline: Token | undefined): string {
  const pieces = inline?.children?.map(({ type, content }) =>
    /break$/.test(type) ? " " : content,
  );
  return pieces?.join("").trim() ?? "";
}

function sectionsOf(file: string, folder: Folder): Section[] {
  const report = folder.reporter(file);
  const tokens = parse({ text: folder.text(file) ?? "", line: 1 }, folder, report);
  const headings = tokens.flatMap((token, index) =>
    token.type === "heading_open" && token.tag === "h2" && token.level === 0
      ? [{ token, index }]
      : [],
  );
  if (headings.length === 0 && tokens.some(({ type }) => type === "paragraph_open")) {
    report(1, 'Each entry must begin with a "## " heading.');
  }
  return headings.map(({ token, index }, place) => ({
    heading: plainText(tokens[index + 1]),
    tokens: tokens.slice(index + 3, headings[place + 1]?.index),
    fail: (message) => report(lineOf(token), message),
  }));
}

function textOf(section: Section, tokens = section.tokens): SafeHtml {
  const html = render(tokens);
  if (!html) section.fail(`"${section.heading}" has no explanation under it.`);
  return html;
}

export function readQuestions(folder: Folder): Question[] {
  return sectionsOf("questions.md", folder).flatMap((section) => {
    const { heading, tokens, fail } = section;
    const end = tokens.findIndex(({ type, level }) => type === "bullet_list_close" && level === 0);
    const items = tokens
      .slice(0, end + 1)
      .filter(({ type }) => type === "inline")
      .map((inline) => /^\[([ x])\]\s+(.+)/i.exec(plainText(inline)));
    if (items.length < 2 || items.includes(null)) {
      fail('A question needs two or more choices right under it, each written "- [ ] choice".');
      return [];
    }
    const right = items.flatMap((item, index) => (item?.[1] === " " ? [] : [index]));
    if (right.length !== 1) fail('Exactly one choice must be marked "- [x]".');
    const choices = items.map((item) => item?.[2] ?? "");
    const why = textOf(section, tokens.slice(end + 1));
    return [{ question: heading, choices, answer: right[0] ?? 0, why }];
  });
}

export function readGlossary(folder: Folder): { spellings: string[]; html: SafeHtml }[] {
  const seen = new Set<string>();
  return sectionsOf("glossary.md", folder).map((section) => {
    const spellings = section.heading.split("|").flatMap((spelling) => spelling.trim() || []);
    if (spellings.length === 0) section.fail("This heading names no term.");
    for (const spelling of new Set(spellings.map((spelling) => spelling.toLowerCase()))) {
      if (seen.has(spelling)) section.fail(`"${spelling}" is already in the glossary.`);
      seen.add(spelling);
    }
    return { spellings, html: textOf(section) };
  });
}

export function readHelp(folder: Folder): Lab["help"] {
  const help: Lab["help"] = {};
  for (const section of sectionsOf("help.md", folder)) {
    const [, name = "", title = ""] = /^(.*?)\s*:\s*(.+)/.exec(section.heading) ?? [];
    const topic = name.toLowerCase();
    if (!helpTopics.includes(topic)) {
      section.fail(`Write this heading as "## topic: Title". ${oneOf(helpTopics)}`);
    } else if (help[topic]) {
      section.fail(`There is already help on "${topic}".`);
    } else {
      help[topic] = { title, html: textOf(section) };
    }
  }
  return help;
}
