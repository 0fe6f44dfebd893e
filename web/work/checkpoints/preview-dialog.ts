import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import { settingLines, turnLine } from "../../../lib/transfer/comparison.js";
import type { Importable } from "../../../lib/transfer/base/importable.js";
import { openImport } from "../../../lib/transfer/open-import.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import type { LabController } from "../../controller/controller.js";
import { element } from "../../kit/element.js";
import { applyImport, stepFor } from "./apply-import.js";
import {
  type Counts,
  countsOf,
  excerpt,
  CheckpointDialogBody,
  showDialog,
  textsOf,
} from "./checkpoint-element.js";

interface Preview {
  choice: Importable;
  counts: Counts;
  turns: string[];
  facts: string[];
  settings: string[];
  warnings: string[];
  back?: () => void;
}

const LINES_SHOWN = 4;

const effects = {
  checkpoint: "import.replaces",
  journal: "import.replaces",
  conversation: "import.newSession",
  facts: "import.addsFacts",
  store: "import.addsFacts",
  work: "import.replacesWork",
} as const;

export function refuse(lab: LabController, error: unknown): void {
  const text = textsOf(lab)("import.refused", { cause: sentenceOf(error) });
  lab.messages.notify({ text, isError: true });
}

export function warningList(lab: LabController, warnings: string[]) {
  if (warnings.length === 0) return nothing;
  return html`<ul class="plain warn" aria-label=${textsOf(lab)("import.notes")}>
    ${warnings.map((warning) => html`<li>${warning}</li>`)}
  </ul>`;
}

/** Has the core load the import into an agent of its own, and shows what it found or why it refused. */
export function openPreview(
  lab: LabController,
  choice: Importable,
  { warnings = [], back }: Partial<Pick<Preview, "warnings" | "back">> = {},
): void {
  try {
    const { agent, warnings: own } = openImport(lab.core, choice);
    const counts = countsOf(agent);
    const preview: Preview = {
      choice,
      counts,
      turns: agent.shortTerm.turns(Math.max(0, counts.turns - LINES_SHOWN)).map(turnLine),
      facts: agent.longTerm
        .list()
        .slice(0, LINES_SHOWN)
        .map(({ text }) => text),
      settings:
        choice.kind === "checkpoint" || choice.kind === "journal" ? settingLines(agent) : [],
      warnings: [...warnings, ...own],
      back,
    };
    agent.dispose();
    const body = () =>
      html`<memory-lab-preview .lab=${lab} .preview=${preview}></memory-lab-preview>`;
    showDialog(lab, textsOf(lab)("import.previewTitle"), body);
  } catch (error) {
    refuse(lab, error);
  }
}

export function previewCheckpoint(lab: LabController, title: string, text: string): void {
  openPreview(lab, { kind: "checkpoint", format: "checkpoint", title, text, warnings: [] });
}

@element("memory-lab-preview")
export class PreviewDialog extends CheckpointDialogBody {
  @property({ attribute: false }) preview!: Preview;

  override render() {
    const { lab, t } = this;
    const { choice, counts, turns, facts, settings, warnings, back } = this.preview;
    const open = () => applyImport(lab, choice).catch((error: unknown) => refuse(lab, error));
    const step = stepFor(lab, choice).title;
    return html`<div class="stack">
      <div>
        ${choice.title ? html`<h3 class="excerpt" dir="auto">${excerpt(choice.title)}</h3>` : nothing}
        <p class="soft">${choice.format} · ${this.counted(counts)}</p>
      </div>
      ${warningList(lab, warnings)} ${this.#lines(t("import.lastTurns"), "turn", turns)}
      ${this.#lines(t("import.someFacts"), "memory", facts)}
      ${facts.length < counts.facts ? html`<p class="soft">${t("sideBySide.more", { count: counts.facts - facts.length })}</p>` : nothing}
      ${
        settings.length > 0
          ? html`<details>
              <summary>${t("import.settings")}</summary>
              <pre tabindex="0">${settings.map((line) => excerpt(line, 2000)).join("\n")}</pre>
            </details>`
          : nothing
      }
      <p class="soft">${t(effects[choice.kind], { step })}</p>
      <div class="row">
        <button class="primary" @click=${open}>${t("import.open")}</button>
        <button @click=${back ?? (() => lab.messages.close())}>
          ${t(back ? "import.chooseAgain" : "import.cancel")}
        </button>
      </div>
    </div>`;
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
