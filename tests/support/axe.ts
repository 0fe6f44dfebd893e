import { createRequire } from "node:module";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

const source = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Runs axe's default rules, WCAG 2.2 AA among them, and checks that nothing scrolls sideways. */
export async function expectAccessible(page, what = "the page") {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(source);
  const { violations } = await page.evaluate(
    "axe.run({ rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] })",
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`),
  );
  expect.soft(found, what).toEqual([]);

  const wide = await page
    .locator("html, .panels, .guide, .bench, dialog[open] .body")
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.className || box.localName),
    );
  expect.soft(wide, `${what} scrolls sideways`).toEqual([]);
}
