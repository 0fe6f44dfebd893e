/** Lays out the panels beside the guide, or one panel alone. */
import { html, nothing, unsafeCSS } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { LabController } from "../controller/controller.js";
import type { LabOptions } from "../controller/options.js";
import { drawnAt } from "../controller/plugins.js";
import { reveal } from "../kit/reveal.js";
import sceneStrings from "../kit/strings/scene.js";
import strings from "../kit/strings/shell.js";
import storeStrings from "../kit/strings/store.js";
import { widgetOf } from "../panels/guide/widgets.js";
import { hasStore, isBrowserDocked } from "../panels/store/docked-browser.js";
import css from "./layout.css?inline";
import { guideOf, mainPart } from "./main-part.js";

type Panel = NonNullable<LabOptions["panel"]>;
/** A part of the page that a shortcut leads to. */
type Part = Panel | "scene";

export const styles = unsafeCSS(css);

const chatOf = (lab: LabController) =>
  html`<memory-lab-chat class="chat" ?large=${lab.options.present} .lab=${lab}></memory-lab-chat>`;

const sceneOf = (lab: LabController) =>
  html`<memory-lab-scene-panel class="scene" .lab=${lab}></memory-lab-scene-panel>`;

const promptOf = (lab: LabController) =>
  html`<memory-lab-prompt
    class="prompt"
    ?large=${lab.options.present}
    .lab=${lab}
  ></memory-lab-prompt>`;

function storeOf(lab: LabController) {
  if (!isBrowserDocked(lab))
    return html`<memory-lab-store class="store" .lab=${lab}></memory-lab-store>`;
  return html`<section class="store stack tight" aria-labelledby="store">
    <h2 id="store" class="label">${lab.translator(storeStrings)("store.title")}</h2>
    ${widgetOf(lab, "memories")}
  </section>`;
}

/** On a narrow screen the panels are stacked, and these buttons jump between them. */
function shortcuts(lab: LabController, root: ParentNode, present: Record<Part, boolean>) {
  const t = lab.translator({ ...strings, ...sceneStrings });
  const jump = (panel: Part) => reveal(root.querySelector(`.${panel}`)!);
  return html`<nav
    class=${classMap({ shortcuts: true, "with-chat": present.chat })}
    aria-label=${t("shell.panels")}
  >
    ${(Object.keys(present) as Part[])
      .filter((panel) => present[panel])
      .map(
        (panel) =>
          html`<button class="quiet" @click=${() => jump(panel)}>${t(`panel.${panel}`)}</button>`,
      )}
  </nav>`;
}

/** The guide and the panels that the open step needs. They are drawn into `root`. */
export function besideGuide(lab: LabController, root: ParentNode) {
  const chat = lab.shows("chat");
  const store = hasStore(lab);
  const scene = chat || lab.shows("budget");
  const prompt = scene || !store;
  const classes = { split: true, "with-chat": chat, "with-budget": lab.shows("budget") };
  const panels = html`${guideOf(lab)}
    <div class="bench">
      ${chat ? chatOf(lab) : nothing} ${scene ? sceneOf(lab) : nothing}
      ${prompt ? promptOf(lab) : nothing} ${store ? storeOf(lab) : nothing} ${drawnAt("bench", lab)}
    </div>`;
  return [
    shortcuts(lab, root, { guide: true, chat, scene, prompt, store }),
    mainPart(lab, classes, panels),
  ];
}

export function alone(lab: LabController, panel: Panel) {
  const draw = { guide: guideOf, chat: chatOf, prompt: promptOf, store: storeOf };
  const scene = panel === "prompt" && lab.shows("chat") ? sceneOf(lab) : nothing;
  return html`<div class="panels single">${scene} ${draw[panel](lab)}</div>`;
}
