/**
 * The early page is step 1 as the build drew it. It lies in the site's HTML as a template, and
 * stands in for the lab until the core has started.
 */
import type { WrittenOptions } from "../../../lib/lesson/pack/options.js";
import { subtreeOf } from "../../kit/composed-tree.js";
import { EarlyInput } from "./early-input.js";
import { markFirstPaint } from "./painted.js";
import { suitsVisit } from "./suits-visit.js";

export interface EarlyPage {
  host: Element;
  /** The place that says that the lab is still loading, or why it could not start. */
  status: HTMLElement;
  input: EarlyInput;
}

/** A strict policy forbids styles in markup, so the template holds them as data. */
function applyStyles(part: HTMLElement): void {
  const { css, style } = part.dataset;
  if (style) part.style.cssText = style;
  if (!css) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  (part.getRootNode() as ShadowRoot).adoptedStyleSheets.push(sheet);
}

/** Shows the early page, if the document has one and it is what this visitor is about to see. */
export function showEarlyPage(written: WrittenOptions): EarlyPage | undefined {
  const template = document.querySelector<HTMLTemplateElement>("template#memory-lab-early");
  const host = template?.content.firstElementChild as HTMLElement | undefined;
  const root = host?.shadowRoot;
  if (!root || !suitsVisit(host.dataset, written)) return undefined;

  document.body.append(host);
  for (const part of subtreeOf(host)) applyStyles(part as HTMLElement);
  const followsSystem = !written.theme || written.theme === "auto";
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.querySelector<HTMLElement>(".lab")!.dataset.theme = followsSystem ? system : written.theme;
  markFirstPaint();
  return { host, status: root.querySelector("footer")!, input: new EarlyInput(host) };
}
