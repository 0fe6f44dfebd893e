import { html, nothing, type PropertyValues } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";

import "../panels/guide/guide.js";

import theme from "../kit/styles/theme.css?inline";
import styles from "./app.css?inline";
import "../kit/dialog.js";
import "./first-widgets.js";
import "./footer.js";
import "./header.js";
import "./plugins.js";
import { Deferred } from "../kit/deferred.js";
import { addStyles, element, styled } from "../kit/element.js";
import { LabElement } from "../controller/lab-element.js";
import { drawnAt, startPlugins } from "../controller/plugins.js";
import { watchFocus } from "../kit/keep-focus.js";
import { lazy } from "../kit/lazy.js";
import { actOnce } from "../kit/single-click.js";
import { SystemTheme } from "../kit/system-theme.js";
import { guideOf, mainPart } from "./main-part.js";

/** It comes with the panels, in panels.ts. */
export const layout = new Deferred<typeof import("./layout.js")>("The panels' layout");

const withPresent = lazy(() => import("../features/present/present.js"));

/** Lays out the page: the header, the panels that the open step needs, and the footer. */
@element("memory-lab-app")
export class App extends LabElement {
  static override styles = styled(theme, styles);

  readonly #systemTheme = new SystemTheme(this);

  protected override willUpdate(): void {
    if (layout.loaded) addStyles(this, layout.loaded.styles);
  }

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
      ${keyed(lab.step, this.#panels())}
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
    if (lab.options.panel) return layout.needed.alone(lab, lab.options.panel);
    if (lab.step.controls.length > 0) return layout.needed.besideGuide(lab, this.renderRoot);
    return mainPart(lab, { single: true }, guideOf(lab));
  }
}
