import { html, LitElement, nothing } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { readOptions } from "../../../lib/lesson/pack/options.js";
import type { Lab } from "../../../lib/lesson/types.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import "../../hosting/embed/element.js";
import { loadEngine } from "../../app/engine.js";
import { progressRow } from "../../jobs/progress-row.js";
import { Task } from "../../jobs/task.js";
import { isCancelled } from "../../kit/messages.js";
import shellStrings from "../../kit/strings/shell.js";
import { translator } from "../../kit/translate.js";
import { valueOf } from "../../kit/fields.js";
import { copyText } from "../../kit/clipboard.js";
import { element, styled } from "../../kit/element.js";
import { actOnce } from "../../kit/single-click.js";
import { SystemTheme } from "../../kit/system-theme.js";
import theme from "../../kit/styles/theme.css?inline";
import type { Download } from "./downloads.js";
import styles from "./instructor.css?inline";
import { keep, kept } from "./saved-choices.js";
import { optionFields } from "./option-fields.js";
import { Plan, siteAddress } from "./plan.js";
import { proxyFields } from "./proxy-fields.js";
import { PythonField } from "./python-field.js";
import { addressOf, frameSnippet, scriptSnippet, siteFolderOf } from "./snippets.js";

const onThisComputer = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/;

const downloads: [Download, string, string][] = [
  [
    "scorm",
    "SCORM package",
    "Upload it to your course. It reports the score and resumes. To use an API key, students open a separate tab, which reports no score.",
  ],
  ["html", "Single file", "One HTML file that opens from a disk, with no network."],
  ["site", "Site", "Unzip it on any static host, under any path."],
  ["strings", "Strings", "The page's own words, to translate in your lessons' folder."],
];

/** The instructor's page: options, a preview, and every way of getting the lab to students. */
@element("memory-lab-instructor")
export class Instructor extends LitElement {
  static override styles = styled(theme, styles);

  @state() private address = kept("site") || siteAddress;
  @state() private hostCheckShown = false;
  /** What came of the last button that was pressed, shown beside it. */
  @state() private outcome?: { of: string; text: string; failed?: boolean };
  @state() private packing?: { what: Download; task: Task };
  readonly #systemTheme = new SystemTheme(this);
  readonly #python = new PythonField(() => this.requestUpdate());
  readonly #plan = new Plan(() => {
    this.outcome = undefined;
    this.requestUpdate();
  });

  protected override firstUpdated(): void {
    actOnce(this);
    void this.#plan.start();
  }

  override render() {
    const { lesson, options, optionProblem, labProblem } = this.#plan;
    // After a lab fails to read, the one before it must not be handed out in its place.
    const ready = optionProblem || labProblem ? undefined : lesson;
    return html`<div class="lab" data-theme=${this.#systemTheme.name}>
      <header class="row">
        <h1 class="grow">Put Memory Lab in your course</h1>
        <a href="../index.html">Open the lab</a>
        <a href="../class/index.html">See how the class did</a>
      </header>
      <main>
        <section class="card stack" aria-labelledby="choose">
          <h2 id="choose">1. Choose</h2>
          ${optionFields(this.#plan, this.#starter())}
        </section>
        <section class="preview" aria-label="Preview">
          ${guard([ready, options], () => (ready ? this.#preview(ready) : nothing))}
        </section>
        ${ready ? html`<div class="ways">${this.#embedding(ready)} ${this.#downloads(ready)}</div>` : nothing}
      </main>
    </div>`;
  }

  #preview(lesson: Lab): HTMLElement {
    const lab = Object.assign(document.createElement("memory-lab"), { preview: lesson });
    for (const [name, value] of Object.entries(this.#plan.options)) lab.setAttribute(name, value);
    return lab;
  }

  #starter() {
    const offer = () =>
      this.#attempt("starter", async () => {
        const { downloadStarter } = await import("./downloads.js");
        return `Look for ${downloadStarter()} in your downloads. Unzip it, and choose its folder below.`;
      });
    return html`<div class="stack tight">
      <p class="soft">
        A lesson is a folder of Markdown. The starter shows each kind of task, with points.
      </p>
      <div><button @click=${offer}>Download a starter lesson</button></div>
      ${this.#outcomeOf("starter")}
    </div>`;
  }

  #embedding(lesson: Lab) {
    const { options, linkOptions, fromFolder } = this.#plan;
    const site = siteFolderOf(this.address);
    const type = (event: Event) => keep("site", (this.address = valueOf(event)) || undefined);
    const advice = !site
      ? "Give the whole address, starting with https://."
      : fromFolder
        ? "Your lessons are not on the web yet. Download the site, host it, and give its address."
        : onThisComputer.test(site)
          ? "Only this computer can reach that address. Host the site, or use a download."
          : undefined;
    return html`<section class="card stack" aria-labelledby="embed">
      <h2 id="embed">2. Embed it</h2>
      <label class="field">
        <span>Where the lab is hosted</span>
        <input type="url" .value=${this.address} @input=${type} />
      </label>
      ${advice ? html`<p class="warn">${advice}</p>` : nothing}
      ${
        site
          ? html`${this.#snippet("Frame", "for Canvas, Moodle or any page", frameSnippet(site, linkOptions, lesson.title))}
              ${this.#snippet("Script", "for MkDocs, Sphinx or your own site", scriptSnippet(site, options))}
              <p class="soft">
                Keep the element's attributes. It does not inherit the options that a site was
                packed with.
              </p>
              ${this.#snippet("Link", "for anywhere else", addressOf(site, linkOptions))}
              ${this.#hostCheck(site)}`
          : nothing
      }
    </section>`;
  }

  #hostCheck(site: string) {
    const snippet = frameSnippet(site, { "host-check": "on" }, "Memory Lab host check");
    return html`<details @toggle=${() => (this.hostCheckShown = true)}>
      <summary>Test what a host allows</summary>
      <div class="stack">
        ${this.#snippet("Test frame", "to paste into a draft page of your course", snippet)}
        <p class="soft">It shows a table like this one, which is for the present site.</p>
        ${this.hostCheckShown ? html`<memory-lab host-check></memory-lab>` : nothing}
      </div>
    </details>`;
  }

  #snippet(name: string, use: string, text: string) {
    const copy = () =>
      this.#attempt(name, async () => {
        if (await copyText(text)) return "Copied.";
        throw new Error("Copying is blocked here. Select the text and copy it yourself.");
      });
    return html`<div class="stack tight">
      <div class="row">
        <p class="grow"><strong>${name}</strong> <span class="soft">${use}</span></p>
        ${this.#outcomeOf(name)}
        <button aria-label="Copy: ${name}" @click=${copy}>Copy</button>
      </div>
      <pre role="group" aria-label=${name}>${text}</pre>
    </div>`;
  }

  #downloads(lesson: Lab) {
    const scormWarning = this.#plan.gradingWarning("scorm");
    const choices = readOptions(this.#plan.options, lesson);
    const offer = (what: Download) =>
      this.#attempt(what, () =>
        this.#pack(what, async (task) => {
          const { download } = await import("./downloads.js");
          const python = what !== "strings" && this.#python.isOn(what, lesson, choices);
          const contents = { ...(await this.#plan.contents(lesson)), python };
          return `Look for ${await download(what, contents, task)} in your downloads.`;
        }),
      );
    return html`<section class="card stack" aria-labelledby="download">
      <h2 id="download">Or download it</h2>
      ${this.#plan.allowsLiveCalls ? proxyFields(this.#plan) : nothing}
      ${downloads.map(
        ([what, name, use]) =>
          html`<div class="row">
            <div class="grow">
              <strong>${name}</strong>
              <p class="soft">${use}</p>
              ${what === "strings" ? nothing : this.#python.draw(what, lesson, choices)}
              ${what === "scorm" && scormWarning ? html`<p class="warn" role="status">${scormWarning}</p>` : nothing}
              ${this.#outcomeOf(what)}
              ${this.packing?.what === what ? progressRow(this.packing.task, "Cancel") : nothing}
            </div>
            <button aria-label="Download: ${name}" @click=${() => offer(what)}>Download</button>
          </div>`,
      )}
    </section>`;
  }

  /** Only the download that was asked for last is made. */
  async #pack(what: Download, work: (task: Task) => Promise<string>): Promise<string> {
    const task = new Task(await loadEngine(translator(shellStrings, {})), "Packing…");
    this.packing?.task.end();
    this.packing = { what, task };
    this.outcome = { of: what, text: task.label };
    try {
      return await work(task);
    } finally {
      task.end();
      if (this.packing?.task === task) this.packing = undefined;
    }
  }

  async #attempt(of: string, act: () => Promise<string>): Promise<void> {
    try {
      this.outcome = { of, text: await act() };
    } catch (error) {
      if (!isCancelled(error)) this.outcome = { of, text: sentenceOf(error), failed: true };
      else if (!this.packing) this.outcome = undefined;
    }
  }

  #outcomeOf(button: string) {
    const outcome = this.outcome?.of === button ? this.outcome : undefined;
    return html`<p role="status" class=${outcome?.failed ? "bad" : "done"}>${outcome?.text}</p>`;
  }
}
