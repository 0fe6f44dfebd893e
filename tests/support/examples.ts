import MarkdownIt from "markdown-it";
import { readdirSync, readFileSync } from "node:fs";

export const manual = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync("docs", { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

export const tokensOf = (file) => new MarkdownIt().parse(readFileSync(file, "utf8"), {});

/** The fenced blocks of one language, in the whole manual or in one page of it. */
export function examples(language, files = manual) {
  return files.flatMap((file) =>
    tokensOf(file)
      .filter(({ type, info }) => type === "fence" && info === language)
      .map(({ content, map }) => ({ place: `${file}:${map[0] + 1}`, code: content })),
  );
}
