import { css, html, LitElement } from "lit";
import { state } from "lit/decorators.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import { runCell } from "../../controller/sandbox/run-cell.js";
import { loadEngine } from "../../app/engine.js";
import { copyText } from "../../kit/clipboard.js";
import { downloadFile } from "../../kit/download.js";
import { element, styled } from "../../kit/element.js";
import { SystemTheme } from "../../kit/system-theme.js";
import { translator } from "../../kit/translate.js";
import strings from "../../kit/strings/shell.js";
import theme from "../../kit/styles/theme.css?inline";

interface Finding {
  /** Absent where only a person can tell. */
  works?: boolean;
  note: string;
}

type Subject = "Engine" | "Code cells" | "Saving work" | "Copying" | "New tab" | "Downloads";

const verdict = (works: boolean, otherwise: string) => ({ works, note: works ? "" : otherwise });

function storageFinding(): Finding {
  const key = "memory-lab:host-check";
  try {
    localStorage.setItem(key, "");
    localStorage.removeItem(key);
    return { works: true, note: parent === window ? "" : "Safari may still forget it in a frame." };
  } catch {
    const cause =
      origin === "null"
        ? "A sandbox needs allow-same-origin."
        : "This browser blocks it here; a new tab may not.";
    return verdict(false, `Work lasts until the page closes. ${cause}`);
  }
}

/** Tries what the lab needs, inside whatever page holds this element. */
@element("memory-lab-host-check")
export class HostCheck extends LitElement {
  static override styles = [
    styled(theme),
    css`
      :host,
      .lab {
        min-height: 100%;
      }
      .lab {
        padding: 16px;
      }
      th {
        white-space: nowrap;
      }
      td {
        overflow-wrap: anywhere;
      }
    `,
  ];

  @state() private found: Partial<Record<Subject, Finding>> = {};
  readonly #systemTheme = new SystemTheme(this);

  readonly #byHand: Partial<Record<Subject, () => Finding | Promise<Finding>>> = {
    Copying: async () =>
      verdict(
        await copyText("Memory Lab"),
        'Students select text by hand. Add allow="clipboard-write".',
      ),
    "New tab": () => {
      const tab = window.open("");
      tab?.close();
      return verdict(tab !== null, "Students get a link to paste. A sandbox needs allow-popups.");
    },
    Downloads: () => {
      downloadFile("memory-lab-test.txt", "Downloads work here.", "text/plain");
      return {
        note: "If no file arrived, students copy text instead. A sandbox needs allow-downloads.",
      };
    },
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.#note("Saving work", storageFinding());
    this.#tryEngine().catch((error: unknown) => {
      this.#note("Engine", verdict(false, sentenceOf(error)));
      this.#note("Code cells", verdict(false, "They need the engine."));
    });
  }

  #note(subject: Subject, finding: Finding): void {
    this.found = { ...this.found, [subject]: finding };
  }

  async #tryEngine(): Promise<void> {
    const { core, wasm } = await loadEngine(translator(strings, {}));
    this.#note("Engine", verdict(true, ""));
    const { error } = await runCell("", { wasm, checkpoint: new core.MemoryAgent().saveState() });
    this.#note("Code cells", verdict(!error, error?.message ?? ""));
  }

  override render() {
    const subjects: Subject[] = [
      "Engine",
      "Code cells",
      "Saving work",
      "Copying",
      "New tab",
      "Downloads",
    ];
    return html`<div class="lab" data-theme=${this.#systemTheme.name} lang="en">
      <table aria-label="What this host allows" aria-live="polite">
        ${subjects.map(
          (subject) =>
            html`<tr>
              <th scope="row">${subject}</th>
              <td>${this.#button(subject)} ${this.#finding(subject)}</td>
            </tr>`,
        )}
      </table>
    </div>`;
  }

  #button(subject: Subject) {
    const attempt = this.#byHand[subject];
    if (!attempt) return "";
    const click = async () => this.#note(subject, await attempt());
    return html`<button class="quiet" aria-label="Try: ${subject}" @click=${click}>Try</button>`;
  }

  #finding(subject: Subject) {
    const finding = this.found[subject];
    if (!finding) return this.#byHand[subject] ? "" : "Trying…";
    const { works, note } = finding;
    const word = works === undefined ? "" : works ? "✓ Works." : "✗ Blocked.";
    return html`<strong>${word}</strong> ${note}`;
  }
}
