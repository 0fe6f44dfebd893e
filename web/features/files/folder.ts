import { html, nothing } from "lit";
import { property, query } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import type { IndexFaults, MemoryAgent, MemoryFile } from "../../../wasm/api/types.js";
import { replace } from "../../controller/replacement.js";
import { downloadFile } from "../../kit/download.js";
import { element } from "../../kit/element.js";
import { Pager } from "../../kit/pager.js";
import pageStrings from "../../kit/strings/pages.js";
import { branchesOf } from "../../work/stored/branches.js";
import "./call-form.js";
import "./entry-form.js";
import { FilesElement, shortPath } from "./files-element.js";

const indexPath = "/memories/MEMORY.md";

interface Contents extends IndexFaults {
  agent: MemoryAgent;
  events: number;
  files: MemoryFile[];
}

/** The folder as it is now, with the switch for the tool and the ways to change it by hand. */
@element("memory-lab-folder")
export class FolderPanel extends FilesElement {
  /** Whether the folder is drawn collapsed above the prompt, rather than as a panel. */
  @property({ type: Boolean }) folded = false;
  /** The paths and forms that are open. Closed ones are not drawn. */
  readonly #opened = new Set([indexPath]);
  /** Orphans that the latest change put in the index. */
  #repaired: string[] = [];
  #known?: Contents;
  readonly #pager = new Pager(() => this.requestUpdate());
  @query("input[type=file]") private picker!: HTMLInputElement;

  get #contents(): Contents {
    const { agent } = this.lab;
    const before = this.#known?.agent === agent ? this.#known : undefined;
    if (before?.events === agent.journal.length) return before;
    const now = {
      agent,
      events: agent.journal.length,
      files: agent.files.list(),
      ...agent.files.check(),
    };
    this.#repaired = (before?.orphans ?? []).filter(
      (path) => !now.orphans.includes(path) && now.files.some((file) => file.path === path),
    );
    return (this.#known = now);
  }

  override render() {
    return this.folded
      ? this.#disclosure("panel", this.t("files.open"), () => this.#panel())
      : html`<div class="panel">${this.#panel()}</div>`;
  }

  #panel() {
    const { lab, t } = this;
    const { files, orphans, missing } = this.#contents;
    const named = (paths: string[]) => ({ paths: paths.slice(0, 5).map(shortPath).join(", ") });
    return html`<section class="stack tight" aria-labelledby="title">
      <h2 id="title" class=${this.folded ? "unseen" : "label"}>${t("files.title")}</h2>
      <label class="row">
        <input
          type="checkbox"
          .checked=${live(lab.agent.settings.memoryTool === true)}
          @change=${this.#switchTool}
        />
        <span class="grow">${t("files.offer")}</span>
      </label>
      <div class="stack tight" role="status">
        ${orphans.length > 0 ? html`<p class="warn">${t("files.orphans", named(orphans))}</p>` : nothing}
        ${missing.length > 0 ? html`<p class="warn">${t("files.missing", named(missing))}</p>` : nothing}
        ${this.#repaired.length > 0 ? html`<p class="good">${t("files.repaired", named(this.#repaired))}</p>` : nothing}
      </div>
      <div class="card">
        ${files.length === 0 ? html`<p class="soft">${t("files.empty")}</p>` : this.#list(files, orphans)}
      </div>
      ${this.#disclosure("entry", t("files.byHand"), () => html`<memory-lab-entry-form .lab=${lab}></memory-lab-entry-form>`)}
      ${this.#disclosure("call", t("files.callByHand"), () => html`<memory-lab-call-form .lab=${lab}></memory-lab-call-form>`)}
      <div class="row">
        <button ?disabled=${files.length === 0} @click=${this.#export}>${t("files.export")}</button>
        <button @click=${() => this.picker.click()}>${t("files.import")}</button>
        <input type="file" hidden @change=${this.#import} />
      </div>
    </section>`;
  }

  #list(files: MemoryFile[], orphans: string[]) {
    const item = ({ path, text }: MemoryFile) => {
      const mark = orphans.includes(path)
        ? html`<span class="orphan">${this.t("files.orphan")}</span>`
        : nothing;
      const body = () =>
        html`<pre role="group" aria-label=${shortPath(path)} tabindex="0" dir="auto">${text}</pre>`;
      return html`<li>
        ${this.#disclosure(path, html`<code>${shortPath(path)}</code> ${mark}`, body)}
      </li>`;
    };
    const { shown, controls } = this.#pager.take(files, this.lab.translator(pageStrings));
    return html`<ul class="plain stack tight" aria-label="/memories">
        ${repeat(shown, ({ path }) => path, item)}
      </ul>
      ${controls}`;
  }

  #disclosure(key: string, summary: unknown, body: () => unknown) {
    const toggle = (event: Event) => {
      this.#opened[(event.target as HTMLDetailsElement).open ? "add" : "delete"](key);
      this.requestUpdate();
    };
    return html`<details ?open=${this.#opened.has(key)} @toggle=${toggle}>
      <summary>${summary}</summary>
      ${this.#opened.has(key) ? body() : nothing}
    </details>`;
  }

  #switchTool(event: Event): void {
    const memoryTool = (event.target as HTMLInputElement).checked;
    this.lab.act((agent) => agent.configure({ memoryTool }));
  }

  async #export(): Promise<void> {
    try {
      const { zipOf } = await import("./archive.js");
      downloadFile("memories.zip", zipOf(this.#contents.files), "application/zip");
    } catch (error) {
      this.lab.messages.fail(error);
    }
  }

  async #import(): Promise<void> {
    const { lab, t } = this;
    const [zip] = this.picker.files ?? [];
    this.picker.value = "";
    if (!zip) return;
    const { agent } = lab;
    const warnings: string[] = [];
    try {
      const { filesInZip } = await import("./archive.js");
      const files = await filesInZip(zip, (warning) => warnings.push(warning));
      if (agent !== lab.agent) throw new Error(t("files.movedOn"));
      // The zip opens as a new branch, so the present folder stays with the present agent.
      const branch = agent.branch(agent.journal.length);
      branch.files.replaceAll(files);
      branch.note("opened", zip.name);
      const change = () => {
        const left = lab.replaceAgent(branch, lab.work.record.graded && { source: zip.name });
        const name = branchesOf(lab).find(({ id }) => id === left)?.name ?? "";
        const done = t("files.imported", { count: files.length });
        return [done, ...warnings.slice(0, 3), t("files.earlierKept", { name })].join(" ");
      };
      await replace(lab, { change });
    } catch (error) {
      lab.messages.fail(t("files.notImported", { why: sentenceOf(error) }));
    }
  }
}
