import { createRequire } from "node:module";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

const source = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

async function violations(page, options) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(source);
  const asked = JSON.stringify({ ...options, resultTypes: ["violations"] });
  const { violations } = await page.evaluate(`axe.run(${asked})`);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`),
  );
}

/** Runs axe's default rules, WCAG 2.2 AA among them, and checks that nothing scrolls sideways. */
export async function expectAccessible(page, what = "the page") {
  expect
    .soft(await violations(page, { rules: { "target-size": { enabled: true } } }), what)
    .toEqual([]);

  const wide = await page
    .locator("html, .panels, .guide, .bench, dialog[open] .body")
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.className || box.localName),
    );
  expect.soft(wide, `${what} scrolls sideways`).toEqual([]);
}

/** A theme changes colours alone, so the dark one needs only the rules about colour. */
export async function expectAccessibleInBothThemes(page, what = "the page") {
  const choose = async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator(`.lab:not([data-theme=${colorScheme}])`)).toHaveCount(0);
  };
  await expectAccessible(page, what);
  await choose("dark");
  const runOnly = ["color-contrast", "link-in-text-block"];
  expect.soft(await violations(page, { runOnly }), `${what}, dark`).toEqual([]);
  await choose("light");
}
