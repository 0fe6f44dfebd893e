import { html, nothing } from "lit";
import { property, query, state } from "lit/decorators.js";
import { isPassed } from "../../lib/lesson/score.js";
import type { Step } from "../../lib/lesson/types.js";
import { openGlossary, openHelp } from "../kit/reference.js";
import strings from "../kit/strings/shell.js";
import styles from "./header.css?inline";
import { element, styled } from "../kit/element.js";
import { LabElement } from "../controller/lab-element.js";
import { drawnAt } from "../controller/plugins.js";

const logo = html`<svg viewBox="0 0 20 20" aria-hidden="true">
  <rect y="1" width="13" height="5" rx="2" fill="var(--memory)" />
  <rect y="7.5" width="20" height="5" rx="2" fill="var(--turn)" />
  <rect y="14" width="9" height="5" rx="2" fill="var(--message)" />
</svg>`;

@element("memory-lab-header")
export class Header extends LabElement {
  static override styles = styled(styles);

  @property() theme = "light";
  @state() private menuOpen = false;
  @query("#more") private more!: HTMLButtonElement;
  @query("nav ol") private list!: HTMLElement;
  #centred?: Step;

  override connectedCallback(): void {
    super.connectedCallback();
    const closeIfOutside = (event: Event) => {
      if (!event.composedPath().includes(this)) this.menuOpen = false;
    };
    for (const type of ["pointerdown", "focusin"]) {
      this.getRootNode().addEventListener(type, closeIfOutside, { signal: this.lab.closed });
    }
  }

  /** Where the steps scroll sideways, the open one comes to the middle. The host page stays still. */
  protected override updated(): void {
    if (this.#centred === this.lab.step) return;
    this.#centred = this.lab.step;
    const middleOf = (part: Element) => {
      const { left, right } = part.getBoundingClientRect();
      return (left + right) / 2;
    };
    requestAnimationFrame(() => {
      const open = this.list.querySelector("[aria-current]");
      if (open) this.list.scrollLeft += middleOf(open) - middleOf(this.list);
    });
  }

  override render() {
    const { lesson, options, steps } = this.lab;
    const t = this.lab.translator(strings);
    return html`<header class=${options.present ? "present" : ""} @keydown=${this.#onKey}>
      <h1>${logo}<span>${t("shell.name")}</span></h1>
      <p class="title" dir="auto">${lesson.title}</p>
      <div class="tools row">
        ${drawnAt("header", this.lab)}
        <button
          id="more"
          class="quiet"
          aria-expanded=${this.menuOpen}
          @click=${() => (this.menuOpen = !this.menuOpen)}
        >
          ${t("shell.more")} <span aria-hidden="true">▾</span>
        </button>
        ${this.menuOpen ? this.#menu() : nothing}
      </div>
      <nav aria-label=${t("shell.steps")}>
        <ol class="plain">
          ${steps.map((step) => html`<li>${this.#stepButton(step)}</li>`)}
        </ol>
      </nav>
    </header>`;
  }

  #stepButton(step: Step) {
    const { lab } = this;
    const t = lab.translator(strings);
    const number = lab.lesson.steps.indexOf(step) + 1;
    const passed = isPassed(step, lab.work.record.steps[step.id]);
    const label = number > 0 ? t("shell.stepLabel", { number, title: step.title }) : step.title;
    return html`<button
      class=${passed ? "passed" : ""}
      aria-label=${passed ? t("shell.stepPassed", { label }) : label}
      aria-current=${step === lab.step ? "step" : nothing}
      @click=${() => lab.open(step)}
    >
      ${number > 0 ? html`<span class="number">${number}</span>` : nothing} ${step.title}
    </button>`;
  }

  #menu() {
    const { lab } = this;
    const t = lab.translator(strings);
    const item = (text: string, click: () => unknown) =>
      html`<button @click=${click}>${text}</button>`;
    // The menu closes in the capture phase, so that a dialog opened by the click returns focus to
    // "More".
    const close = { handleEvent: () => this.#closeMenu(), capture: true };
    return html`<div class="menu card" @click=${close}>
      ${lab.lesson.glossary.length > 0 ? item(t("shell.glossary"), () => lab.withWholeText(openGlossary)) : nothing}
      ${Object.keys(lab.lesson.help).length > 0 ? item(t("shell.help"), () => lab.withWholeText(openHelp)) : nothing}
      ${item(t(this.theme === "dark" ? "shell.lightTheme" : "shell.darkTheme"), () =>
        this.dispatchEvent(new Event("switch-theme")),
      )}
      ${drawnAt("menu", lab)}
    </div>`;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key === "Escape" && this.menuOpen) this.#closeMenu();
  }

  #closeMenu(): void {
    this.more.focus({ preventScroll: true });
    // This waits, because a redraw now would remove the clicked item's listener before it has run.
    setTimeout(() => (this.menuOpen = false));
  }
}
