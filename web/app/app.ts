import { html, nothing, type PropertyValues } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";

import "../panels/guide/guide.js";

import strings from "../kit/strings/shell.js";
import sceneStrings from "../kit/strings/scene.js";
import storeStrings from "../kit/strings/store.js";
import theme from "../kit/styles/theme.css?inline";
import styles from "./app.css?inline";
import "../kit/dialog.js";
import "./footer.js";
import "./header.js";
import "./plugins.js";
import "./widgets.js";
import { element, styled } from "../kit/element.js";
import { LabElement } from "../controller/lab-element.js";
import type { LabOptions } from "../controller/options.js";
import { drawnAt, startPlugins } from "../controller/plugins.js";
import { watchFocus } from "../kit/keep-focus.js";
import { lazy } from "../kit/lazy.js";
import { reveal } from "../kit/reveal.js";
import { actOnce } from "../kit/single-click.js";
import { SystemTheme } from "../kit/system-theme.js";
import { widgetOf } from "../panels/guide/widgets.js";
import { hasStore, isBrowserDocked } from "../panels/store/docked-browser.js";

type Panel = NonNullable<LabOptions["panel"]>;
/** A part of the page that a shortcut leads to. */
type Part = Panel | "scene";

const withPresent = lazy(() => import("../features/present/present.js"));

/** Lays out the page: the header, the panels that the open step needs, and the footer. */
@element("memory-lab-app")
export class App extends LabElement {
  static override styles = styled(theme, styles);

  readonly #systemTheme = new SystemTheme(this);

  protected override firstUpdated(changed: PropertyValues): void {
    super.firstUpdated(changed);
    actOnce(this);
    watchFocus(this);
    startPlugins(this.lab, this);
  }

  override render() {
    const { lab } = this;
    const { panel, present = false } = lab.options;
    const theme = lab.drafts.theme.text || (lab.options.theme ?? this.#systemTheme.name);
    const switchTheme = () => {
      lab.drafts.theme.type(theme === "dark" ? "light" : "dark");
      lab.redraw();
    };
    return html`<div
      class=${classMap({ lab: true, present })}
      data-theme=${theme}
      lang=${lab.lesson.language}
    >
      ${
        panel
          ? nothing
          : html`<memory-lab-header
              .lab=${lab}
              .theme=${theme}
              @switch-theme=${switchTheme}
            ></memory-lab-header>`
      }
      <div class="banners">${drawnAt("banner", lab)}</div>
      ${keyed(lab.step, panel ? this.#alone(panel) : this.#panels())}
      <div class="bottom">
        ${
          present && !panel
            ? keyed(
                lab.step,
                withPresent(lab, () => html`<memory-lab-present .lab=${lab}></memory-lab-present>`),
              )
            : nothing
        }
        <memory-lab-footer .lab=${lab}></memory-lab-footer>
      </div>
      <memory-lab-dialog .lab=${lab}></memory-lab-dialog>
    </div>`;
  }

  #panels() {
    const { lab } = this;
    const split = lab.step.controls.length > 0;
    const chat = lab.shows("chat");
    const store = hasStore(lab);
    const scene = chat || lab.shows("budget");
    const prompt = scene || !store;
    const holds = { "with-chat": chat, "with-budget": lab.shows("budget") };
    const classes = classMap({ panels: true, split, single: !split, ...holds });
    const panels = html`${this.#guide()}
    ${
      split
        ? html`<div class="bench">
            ${chat ? this.#chat() : nothing} ${scene ? this.#scene() : nothing}
            ${prompt ? this.#prompt() : nothing} ${store ? this.#store() : nothing}
            ${drawnAt("bench", lab)}
          </div>`
        : nothing
    }`;
    return [
      split ? this.#shortcuts({ guide: true, chat, scene, prompt, store }) : nothing,
      lab.options.fillsPage
        ? html`<main class=${classes}>${panels}</main>`
        : html`<div class=${classes}>${panels}</div>`,
    ];
  }

  /** On a narrow screen the panels are stacked, and these buttons jump between them. */
  #shortcuts(present: Record<Part, boolean>) {
    const t = this.lab.translator({ ...strings, ...sceneStrings });
    const jump = (panel: Part) => reveal(this.renderRoot.querySelector(`.${panel}`)!);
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

  #alone(panel: Panel) {
    const draw = { guide: this.#guide, chat: this.#chat, prompt: this.#prompt, store: this.#store };
    const scene = panel === "prompt" && this.lab.shows("chat") ? this.#scene() : nothing;
    return html`<div class="panels single">${scene} ${draw[panel].call(this)}</div>`;
  }

  #guide() {
    return html`<div class="guide"><memory-lab-guide .lab=${this.lab}></memory-lab-guide></div>`;
  }

  #chat() {
    const { lab } = this;
    return html`<memory-lab-chat
      class="chat"
      ?large=${lab.options.present}
      .lab=${lab}
    ></memory-lab-chat>`;
  }

  #scene() {
    return html`<memory-lab-scene-panel class="scene" .lab=${this.lab}></memory-lab-scene-panel>`;
  }

  #prompt() {
    const { lab } = this;
    return html`<memory-lab-prompt
      class="prompt"
      ?large=${lab.options.present}
      .lab=${lab}
    ></memory-lab-prompt>`;
  }

  #store() {
    const { lab } = this;
    if (!isBrowserDocked(lab))
      return html`<memory-lab-store class="store" .lab=${lab}></memory-lab-store>`;
    return html`<section class="store stack tight" aria-labelledby="store">
      <h2 id="store" class="label">${lab.translator(storeStrings)("store.title")}</h2>
      ${widgetOf(lab, "memories")}
    </section>`;
  }
}
