import { html, LitElement, nothing, render, unsafeCSS } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import firstLab from "virtual:first-lab";
import { isOn, OptionError, optionNames } from "../../../lib/lesson/pack/options.js";
import type { PackedWork } from "../../../lib/lesson/record.js";
import type { Lab, SafeHtml } from "../../../lib/lesson/types.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import { lessonText } from "../../kit/reference.js";
import "../../app/app.js";
import { addPlugins } from "../../app/plugins.js";
import type { LabController } from "../../controller/controller.js";
import { loadEngine } from "../../app/engine.js";
import { afterPaint } from "../../kit/after-paint.js";
import { element } from "../../kit/element.js";
import { translator } from "../../kit/translate.js";
import strings from "../../kit/strings/shell.js";
import course from "../course/course.plugin.js";
import type { EarlyPage } from "../early/early-page.js";
import { markPainted } from "../early/painted.js";
import { takeOver, whenIdle } from "../early/take-over.js";
import { followSteps, withOptions, writeAddress } from "./address.js";
import embed from "./embed.plugin.js";
import styles from "./element.css?inline";
import { informHost } from "./host.js";
import { packedLab } from "./labs.js";
import { mergingIfNeeded, startLab } from "./start-lab.js";
import { keepTypingInside } from "./typing.js";
import { writtenOn } from "./written-options.js";

addPlugins({ embed, course });

type View =
  | { is: "loading"; slow?: boolean }
  | { is: "running"; lab: LabController }
  | { is: "failed"; cause: string; help?: SafeHtml; withoutStep?: string; canRetry?: boolean }
  | { is: "checking" };

const patienceMs = 4000;
const rightToLeft = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/i;

/** Waits until an element and all the elements inside it are drawn. */
async function whenDrawn(part: LitElement): Promise<void> {
  await part.updateComplete;
  const inside = [...part.renderRoot.querySelectorAll("*")];
  await Promise.allSettled(inside.filter((child) => child instanceof LitElement).map(whenDrawn));
}

/** `<memory-lab>`: starts the engine and the lab, or says why it could not. */
@element("memory-lab")
export class MemoryLab extends LitElement {
  static override styles = unsafeCSS(styles);

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...optionNames];
  }

  /** For the instructor's page: a lab to try out, which keeps no work. */
  preview?: Lab;
  /** The loader sets this, if it has put the early page in front of this element. */
  earlyPage?: EarlyPage;
  @state() private view: View = { is: "loading" };
  #run = new AbortController();
  /** The lab that the student opened from the course map, in place of the one in the options. */
  #chosenLab?: string;
  /** Whether the student has just left another lab for the one that is starting. */
  #hasMoved = false;
  readonly #unsavedWork = new Map<string, PackedWork>();

  constructor() {
    super();
    keepTypingInside(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#restart();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#run.abort();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (!this.isConnected || old === value) return;
    this.#chosenLab = undefined;
    this.#unsavedWork.clear();
    this.#restart();
  }

  get #t() {
    return translator(strings, packedLab()?.strings ?? {});
  }

  #restart(): void {
    this.#run.abort();
    const { signal } = (this.#run = new AbortController());
    this.view = { is: "loading" };
    // This waits for any other attributes that are being set along with this one.
    queueMicrotask(() => {
      if (signal.aborted) return;
      this.#start(signal).catch((error: unknown) => {
        if (signal.aborted) return;
        // A bookmark names a step, and the instructor may have taken that step away since.
        const isStale = error instanceof OptionError && error.option === "step";
        const withoutStep =
          isStale && this.hasAttribute("page")
            ? withOptions(location.href, { step: "" })
            : undefined;
        this.view = { is: "failed", cause: sentenceOf(error), withoutStep };
      });
    });
  }

  async #start(signal: AbortSignal): Promise<void> {
    const show = (view: View) => void (signal.aborted || (this.view = view));
    const written = writtenOn(this);
    if (this.#chosenLab) Object.assign(written, { lab: this.#chosenLab, step: "" });
    let followStep: (() => void) | undefined = undefined;
    const followHistory = () =>
      followStep && writtenOn(this).lab === written.lab ? followStep() : this.#changeLab();
    if (this.hasAttribute("page")) addEventListener("popstate", followHistory, { signal });
    if (isOn("host-check", written["host-check"])) {
      await import("./host-check.js");
      return show({ is: "checking" });
    }

    // A returning student needs this too, so it arrives with the core. `startLab` reports a failure.
    mergingIfNeeded(this.#unsavedWork).catch(() => undefined);
    const timer = setTimeout(() => show({ is: "loading", slow: true }), patienceMs);
    const engine = await loadEngine(this.#t).catch((error: unknown) => {
      const help = (packedLab() ?? firstLab).help.engine?.html;
      return show({ is: "failed", cause: sentenceOf(error), help, canRetry: true });
    });
    clearTimeout(timer);
    if (!engine || signal.aborted) return;

    const lab = await startLab({
      ...engine,
      element: this,
      written,
      preview: this.preview,
      unsavedWork: this.#unsavedWork,
    });
    if (signal.aborted) return lab.close();
    signal.addEventListener("abort", () => lab.close());
    followStep = followSteps(lab, this);
    lab.addEventListener("open-lab", (event) => {
      const id = (event as CustomEvent<string>).detail;
      // A blank step overrides a packed one, so the lab opens where the student left it.
      writeAddress(this, { lab: id, step: "" }, true);
      this.#changeLab(id);
    });
    lab.addEventListener("cleared", () => this.#unsavedWork.clear());
    // The button that chose this lab has gone, so its first heading takes the focus.
    lab.hasMoved = this.#hasMoved;
    this.#hasMoved = false;
    if (this.earlyPage) await whenIdle(this.earlyPage);
    show({ is: "running", lab });
    await whenDrawn(this);
    const app = this.renderRoot.querySelector<LitElement>("memory-lab-app");
    if (!app || signal.aborted) return;
    if (this.earlyPage) takeOver(this.earlyPage, app);
    else void afterPaint().then(() => markPainted());
    this.earlyPage = undefined;
    performance.mark("memory-lab:ready");
    informHost(lab, this, app.renderRoot);
  }

  /** Leaves for the `chosen` lab, or else for the one that the address now names. */
  #changeLab(chosen?: string): void {
    if (this.view.is === "running") {
      const { saved, lesson, work } = this.view.lab;
      if (["blocked", "full"].includes(saved.status.state))
        this.#unsavedWork.set(lesson.id, work.pack());
    }
    this.#chosenLab = chosen;
    this.#hasMoved = true;
    this.#restart();
  }

  /** The early page already says that the lab is loading. Any other news goes in that place. */
  protected override updated(): void {
    const { earlyPage, view } = this;
    const hasNews = view.is === "failed" || (view.is === "loading" && view.slow);
    if (earlyPage) render(hasNews ? this.#content(view) : nothing, earlyPage.status);
  }

  override render() {
    if (this.earlyPage && this.view.is !== "running") return nothing;
    const language = this.view.is === "running" ? this.view.lab.lesson.language : "";
    const direction = rightToLeft.test(language) ? "rtl" : "ltr";
    return html`<div class="inside" dir=${direction}>${this.#content(this.view)}</div>`;
  }

  #content(view: View) {
    const t = this.#t;
    switch (view.is) {
      case "running":
        return keyed(view.lab, html`<memory-lab-app .lab=${view.lab}></memory-lab-app>`);
      case "checking":
        return html`<memory-lab-host-check></memory-lab-host-check>`;
      case "loading":
        return html`<p class="waiting" role="status">
          ${t(view.slow ? "shell.wasmSlow" : "shell.loading")}
        </p>`;
      case "failed":
        return html`<div class="waiting" role="alert">
          <h1>${t("shell.cannotStart")}</h1>
          <p class="cause">${view.cause}</p>
          ${view.withoutStep ? html`<a href=${view.withoutStep}>${t("shell.withoutStep")}</a>` : nothing}
          ${view.canRetry ? html`<button @click=${() => this.#restart()}>${t("shell.retry")}</button>` : nothing}
          ${view.help ? lessonText(view.help) : nothing}
        </div>`;
    }
  }
}
