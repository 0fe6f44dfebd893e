import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import { longText } from "../../../lib/lesson/journal-text.js";
import { score } from "../../../lib/lesson/score.js";

import { sentenceOf } from "../../../wasm/api/error.js";
import type { LabController } from "../../controller/controller.js";
import { withProgress } from "../../controller/with-progress.js";
import { parseJob, previewJob } from "../../jobs/importing.js";
import type { Task } from "../../jobs/task.js";
import { element } from "../../kit/element.js";
import { isCancelled } from "../../kit/messages.js";
import { contentsOf, openWork } from "../stored/open-work.js";
import type { SavedCheckpoint } from "../stored/saved-checkpoints.js";
import { spaceOf } from "../stored/space.js";
import { asExport } from "../stored/work-export.js";
import { applyImport, type Chosen, holdsAgent, stepFor } from "./apply-import.js";
import { labTitle } from "./scope-choice.js";
import { excerpt } from "../../kit/excerpt.js";
import { type Counts, CheckpointDialogBody, showDialog, textsOf } from "./checkpoint-element.js";

interface Preview {
  choice: Chosen;
  /** What it holds, in a few words each, beside its turns and facts. */
  more: string[];
  counts: Counts;
  /** The characters that it will take in storage. */
  size: number;
  turns: string[];
  facts: string[];
  settings: string[];
  warnings: string[];
  /** Resolves to false if the import is refused. */
  open: () => Promise<boolean>;
  back?: () => void;
}

type Contents = Omit<Preview, "choice" | "back">;

type Extras = Partial<Pick<Preview, "warnings" | "back">>;

const effects = {
  checkpoint: "import.replaces",
  journal: "import.replaces",
  conversation: "import.newSession",
  facts: "import.addsFacts",
  store: "import.addsFacts",
  work: "import.replacesWork",
} as const;

export function refuse(lab: LabController, error: unknown): void {
  if (isCancelled(error)) return;
  const text = textsOf(lab)("import.refused", { cause: sentenceOf(error) });
  lab.messages.notify({ text, isError: true });
}

export function warningList(lab: LabController, warnings: string[]) {
  if (warnings.length === 0) return nothing;
  return html`<ul class="plain warn" aria-label=${textsOf(lab)("import.notes")}>
    ${warnings.map((warning) => html`<li>${warning}</li>`)}
  </ul>`;
}

async function agentContents(lab: LabController, task: Task, choice: Chosen): Promise<Contents> {
  const contents = await task.run(previewJob, choice);
  const settings = holdsAgent(choice) ? contents.settings : [];
  return { ...contents, more: [], settings, open: () => applyImport(lab, choice) };
}

/** Counts all of an exported file, after checking all of it. */
async function workContents(lab: LabController, task: Task, { text }: Chosen): Promise<Contents> {
  const t = textsOf(lab);
  const labs = asExport(await task.run(parseJob, text));
  const { checkpoints, ...counts } = await contentsOf(lab, labs, task);
  const record = labs.get(lab.lesson.id)?.work?.record;
  const titles = [...labs.keys()].filter((id) => id !== lab.lesson.id).map(labTitle);
  return {
    more: [
      ...(checkpoints > 0 ? [t("import.checkpoints", { count: checkpoints })] : []),
      ...(record ? [t("stored.score", score(lab.steps, record))] : []),
    ],
    counts,
    size: text.length,
    turns: [],
    facts: [],
    settings: [],
    warnings: titles.length > 0 ? [t("import.otherLabs", { titles: titles.join("; ") })] : [],
    open: () => openWork(lab, labs, "file"),
  };
}

/** Shows what an import holds. Throws if it is refused. */
export async function showPreview(
  lab: LabController,
  task: Task,
  choice: Chosen,
  { warnings = [], back }: Extras,
) {
  const contents = await (choice.kind === "work" ? workContents : agentContents)(lab, task, choice);
  const preview = { ...contents, choice, warnings: [...warnings, ...contents.warnings], back };
  const body = () =>
    html`<memory-lab-preview .lab=${lab} .preview=${preview}></memory-lab-preview>`;
  showDialog(lab, textsOf(lab)("import.previewTitle"), body);
}

/** The same as a task of its own, which shows why an import is refused. */
export function openPreview(lab: LabController, choice: Chosen, extras: Extras = {}): void {
  withProgress(lab, "import.reading", choice.text.length > longText, (task) =>
    showPreview(lab, task, choice, extras),
  ).catch((error: unknown) => refuse(lab, error));
}

export function previewCheckpoint(lab: LabController, saved: SavedCheckpoint): void {
  const { name: title, checkpoint: text, source } = saved;
  const isOwn = source === undefined;
  openPreview(lab, { kind: "checkpoint", format: "checkpoint", title, text, warnings: [], isOwn });
}

@element("memory-lab-preview")
export class PreviewDialog extends CheckpointDialogBody {
  @property({ attribute: false }) preview!: Preview;
  #isOpening = false;

  async #open(): Promise<void> {
    if (this.#isOpening) return;
    this.#isOpening = true;
    if (await this.preview.open()) this.lab.messages.close();
    this.#isOpening = false;
  }

  override render() {
    const { lab, t } = this;
    const { choice, more, counts, turns, facts, settings, warnings, back } = this.preview;

    const step = stepFor(lab, choice).title;
    return html`<div class="stack">
      <div>
        ${choice.title ? html`<h3 class="excerpt" dir="auto">${excerpt(choice.title)}</h3>` : nothing}
        <p class="soft">${[choice.format, this.counted(counts), ...more].join(" · ")}</p>
      </div>
      ${warningList(lab, [...warnings, ...this.#noRoom()])}
      ${this.#lines(t("import.lastTurns"), "turn", turns)}
      ${this.#lines(t("import.someFacts"), "memory", facts)}
      ${facts.length > 0 && facts.length < counts.facts ? html`<p class="soft">${t("sideBySide.more", { count: counts.facts - facts.length })}</p>` : nothing}
      ${
        settings.length > 0
          ? html`<details>
              <summary>${t("import.settings")}</summary>
              <pre tabindex="0">${settings.map((line) => excerpt(line, 2000)).join("\n")}</pre>
            </details>`
          : nothing
      }
      <p class="soft">
        ${t(effects[choice.kind], { step })}
        ${choice.outline?.hasFacts ? t(effects.facts, { step }) : nothing}
      </p>
      <div class="row">
        <button class="primary" @click=${this.#open}>${t("import.open")}</button>
        <button @click=${back ?? (() => lab.messages.close())}>
          ${t(back ? "import.chooseAgain" : "import.cancel")}
        </button>
      </div>
    </div>`;
  }

  #noRoom(): string[] {
    const { size } = this.preview;
    const { left } = spaceOf(this.lab.saved);
    if (size <= left) return [];
    return [this.t("import.tooLarge", { size: this.sized(size), left: this.sized(left) })];
  }

  #lines(title: string, colour: string, lines: string[]) {
    if (lines.length === 0) return nothing;
    return html`<div class="stack tight">
      <h3 class="label">${title}</h3>
      <ul class="plain stack tight" aria-label=${title}>
        ${lines.map((line) => html`<li class="part excerpt ${colour}" dir="auto">${excerpt(line)}</li>`)}
      </ul>
    </div>`;
  }
}
