/**
 * Draws the first step with the page's own elements and the real core, as the markup of the early
 * page. Vite must load this file, because those elements import styles and lessons.
 */
import { LitElementRenderer, render, type RenderInfo } from "@lit-labs/ssr";
import { collectResult } from "@lit-labs/ssr/lib/render-result.js";
import { type Selector, type StyleRule, transform } from "lightningcss";
import { html } from "lit";
import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { escapeMarkup } from "../../lib/lesson/markup.js";
import type { Lab } from "../../lib/lesson/types.js";
import { instantiateCore } from "../../wasm/api/instantiate.js";
import { LabController } from "../../web/controller/controller.js";
import { SavedWork } from "../../web/controller/storage/saved-work.js";
import earlyStyles from "../../web/hosting/early/early-page.css?inline";
import "../../web/hosting/embed/element.js";
import strings from "../../web/kit/strings/shell.js";

/** These report on the student's browser and work, of which the build knows nothing. */
const leftBlank = ["footer", "dialog", "deps", "storage-notices"].map((end) => `memory-lab-${end}`);

LitElementRenderer.renderOptions.push(({ localName }) => ({
  disableSsr: leftBlank.includes(localName),
  connectedCallback: localName === "memory-lab-example",
}));

/** The example asks the core for its picture when it is connected, and has it a moment later. */
class PatientRenderer extends LitElementRenderer {
  override renderShadow(info: RenderInfo) {
    if (leftBlank.includes(this.tagName)) return undefined;
    return [() => setImmediate().then(() => super.renderShadow(info) ?? [])];
  }
}

/** The lab as a new student finds it in a tab of its own. */
async function firstVisit(lesson: Lab): Promise<LabController> {
  const nothing = () => null;
  const empty = {
    length: 0,
    key: nothing,
    getItem: nothing,
    setItem() {},
    removeItem() {},
    clear() {},
  };
  const browser = Object.assign(new EventTarget(), { localStorage: empty, sessionStorage: empty });
  const wasm = new Uint8Array(readFileSync("wasm/generated/core.wasm")).buffer;
  const lab = new LabController({
    core: await instantiateCore(wasm),
    wasm,
    lesson,
    saved: new SavedWork({ labId: lesson.id, path: "/" }, browser),
    options: { fillsPage: true, otherLabs: true },
    loadPanels: () => Promise.resolve(undefined),
  });
  await lab.start();
  return lab;
}

/** Whether each tag, class and attribute that a selector asks for is among these names. */
const canMatch = (selector: Selector, names: Set<string>) =>
  selector.every(
    (part) =>
      !["type", "class", "attribute"].includes(part.type) ||
      ("name" in part && names.has(part.name)),
  );

/** A style sheet as data. Given the markup's names, it leaves out the rules that cannot apply. */
function sheetOf(css: string, names?: Set<string>): string {
  const style = ({ value }: { value: StyleRule }) =>
    names && !value.selectors.some((selector) => canMatch(selector, names)) ? [] : undefined;
  const { code } = transform({
    filename: "",
    code: Buffer.from(css),
    minify: true,
    visitor: { Rule: { style } },
  });
  return `<template data-css="${escapeMarkup(code.toString())}"></template>`;
}

export async function drawEarlyPage(lesson: Lab): Promise<string> {
  // The early page's script sets the theme.
  Object.assign(globalThis, { matchMedia: () => ({ matches: false }) });
  const lab = await firstVisit(lesson);
  const app = html`<memory-lab-app
    data-lab=${lesson.id}
    data-step=${lab.step.id}
    .lab=${lab}
  ></memory-lab-app>`;
  const drawn = await collectResult(render(app, { elementRenderers: [PatientRenderer] }));

  const loading = escapeMarkup(lab.translator(strings)("shell.loading"));
  const status = `<footer><p class="waiting" role="status">${loading}</p></footer>`;
  const tags = drawn.match(/<[a-z][^>]*>/g)!.join(" ");
  const names = new Set(tags.match(/[\w-]+/g));
  const markup = drawn
    .replace(/<!--.*?-->| defer-hydration| shadowroot="open"/g, "")
    .replace(/<memory-lab-footer\s*><\/memory-lab-footer>/, () => status + sheetOf(earlyStyles))
    .replace(/<style>(.*?)<\/style>/gs, (_, css: string) => sheetOf(css, names))
    .replace(/\n\s+/g, "\n")
    .replace(/(?<=\s)style="/g, 'data-style="')
    // Under their own names, the elements would come alive when the lab's script defines them.
    .replace(/(<\/?)(?=memory-lab-)/g, "$1early-");
  return `<template id="memory-lab-early">${markup}</template>`;
}
