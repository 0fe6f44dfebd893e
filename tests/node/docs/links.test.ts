import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { manual, tokensOf } from "../../support/examples.js";

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(file) {
  return tokensOf(file)
    .filter((_, place, tokens) => tokens[place - 1]?.type === "heading_open")
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
}

function leadsSomewhere(link, from) {
  const [path, anchor] = link.split("#");
  const file = path ? join(dirname(from), path) : from;
  return existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));
}

test.each(manual)("every link in %s leads to a file, and to a heading if it names one", (file) => {
  const links = tokensOf(file)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? [])
    .filter((link) => !/^\w+:/.test(link));
  expect(links.filter((link) => !leadsSomewhere(link, file))).toEqual([]);
});

const sourcePath = /(?<![\w/.-])(?:cli|core|lib|tests|tools|wasm|web)\/[\w/.-]*\w/g;

/** A test runner takes the start of a file's name, so that is enough. */
const startsAName = (path) =>
  existsSync(dirname(path)) &&
  readdirSync(dirname(path)).some((name) => name.startsWith(basename(path)));

test.each(manual)("every source path in %s exists", (file) => {
  const paths = readFileSync(file, "utf8").match(sourcePath) ?? [];
  expect(paths.filter((path) => !startsAName(path))).toEqual([]);
});
