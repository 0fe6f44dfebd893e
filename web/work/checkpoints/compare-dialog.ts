import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import {
  compareAgents,
  comparePrompts,
  isSame,
  type Comparison,
} from "../../../lib/transfer/comparison.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import type { MemoryAgent } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import { valueOf } from "../../kit/fields.js";
import { element } from "../../kit/element.js";
import { branchesOf } from "../stored/branches.js";
import { excerpt } from "../../kit/excerpt.js";
import { CheckpointDialogBody, showDialog, textsOf } from "./checkpoint-element.js";
import { checkpointsOf } from "./save-checkpoint.js";

interface Candidate {
  name: string;
  checkpoint(): string;
}

const LINES_SHOWN = 12;
const colours = { turns: "turn", facts: "memory", files: "memory", settings: "instructions" };

export function openComparison(lab: LabController, back: () => void): void {
  const body = () => html`<memory-lab-compare .lab=${lab} .back=${back}></memory-lab-compare>`;
  showDialog(lab, textsOf(lab)("sideBySide.title"), body, true);
}

function candidatesIn(lab: LabController): Candidate[] {
  const others = branchesOf(lab).filter(({ id }) => id !== lab.work.progress.journal);
  return [
    { name: textsOf(lab)("sideBySide.present"), checkpoint: () => lab.agent.saveState() },
    ...checkpointsOf(lab)
      .list()
      .map(({ name, checkpoint }) => ({ name, checkpoint: () => checkpoint })),
    ...others.map(({ id, name }) => ({
      name,
      checkpoint: () => lab.work.journals.agent(id).saveState(),
    })),
  ];
}

@element("memory-lab-compare")
export class Compare extends CheckpointDialogBody {
  @property({ attribute: false }) back!: () => void;
  @state() private message = "";
  @state() private outcome: Comparison | string = "";
  #candidates: Candidate[] = [];
  /** These are indexes into `#candidates`. */
  readonly #chosen = [1, 0];
  readonly #agents: MemoryAgent[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.#candidates = candidatesIn(this.lab);
    this.message = this.t("sideBySide.example");
    this.#compare();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#release();
  }

  #release(): void {
    for (const agent of this.#agents.splice(0)) agent.dispose();
  }

  #compare(): void {
    this.#release();
    try {
      for (const place of this.#chosen) {
        this.#agents.push(
          this.lab.core.MemoryAgent.loadState(this.#candidates[place]!.checkpoint()),
        );
      }
      this.outcome = compareAgents(this.#agents[0]!, this.#agents[1]!);
    } catch (error) {
      this.outcome = sentenceOf(error);
    }
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  override render() {
    const { t, outcome } = this;
    return html`<div class="stack sections">
      <div class="pair">
        ${this.#picker(t("sideBySide.left"), 0)} ${this.#picker(t("sideBySide.right"), 1)}
      </div>
      ${
        typeof outcome === "string"
          ? html`<p class="bad" role="alert">${outcome}</p>`
          : html`${(["turns", "facts", "files", "settings"] as const).map((what) => this.#difference(what, outcome))}
            ${this.#prompts()}`
      }
      <div><button class="quiet" @click=${this.back}>${t("shelf.back")}</button></div>
    </div>`;
  }

  #picker(label: string, side: number) {
    const choose = (event: Event) => {
      this.#chosen[side] = Number(valueOf(event));
      this.#compare();
    };
    return html`<label class="field">
      <span>${label}</span>
      <select @change=${choose}>
        ${this.#candidates.map(
          ({ name }, place) =>
            html`<option value=${place} ?selected=${place === this.#chosen[side]}>${name}</option>`,
        )}
      </select>
    </label>`;
  }

  #heading(title: string, same: boolean) {
    const verdict = same ? "same" : "different";
    return html`<h3>
      ${title}: <span class="verdict ${verdict}">${this.t(`sideBySide.${verdict}`)}</span>
    </h3>`;
  }

  #nameOf(side: number): string {
    return this.#candidates[this.#chosen[side]!]!.name;
  }

  #column(title: string, lines: { kind: string; text: string }[], hidden = 0) {
    const { t } = this;
    return html`<div class="stack tight">
      <p class="soft excerpt">${title}</p>
      <ul class="plain stack tight" aria-label=${title}>
        ${lines.map(({ kind, text }) => html`<li class="part excerpt ${kind}" dir="auto">${excerpt(text)}</li>`)}
        ${lines.length === 0 ? html`<li class="part dropped">${t("sideBySide.nothing")}</li>` : nothing}
        ${hidden > 0 ? html`<li class="soft">${t("sideBySide.more", { count: hidden })}</li>` : nothing}
      </ul>
    </div>`;
  }

  #difference(what: keyof Comparison, comparison: Comparison) {
    const { t } = this;
    const difference = comparison[what];
    // Most agents never have a folder.
    if (what === "files" && difference.shared === 0 && isSame(difference)) return nothing;
    const columns = difference.only.map((lines, side) =>
      this.#column(
        t("sideBySide.only", { name: this.#nameOf(side) }),
        lines.slice(0, LINES_SHOWN).map((text) => ({ kind: colours[what], text })),
        lines.length - LINES_SHOWN,
      ),
    );
    return html`<section class="stack tight" aria-label=${t(`sideBySide.${what}`)}>
      <div class="row">
        ${this.#heading(t(`sideBySide.${what}`), isSame(difference))}
        <span class="soft">${t("sideBySide.shared", { count: difference.shared })}</span>
      </div>
      ${isSame(difference) ? nothing : html`<div class="pair">${columns}</div>`}
    </section>`;
  }

  #prompts() {
    const { t } = this;
    let prompts: ReturnType<typeof comparePrompts>;
    try {
      prompts = comparePrompts(this.#agents, this.message);
    } catch (error) {
      return html`<p class="bad" role="alert">${sentenceOf(error)}</p>`;
    }
    const { parts, same } = prompts;
    const columns = parts.map((own, side) =>
      this.#column(this.#nameOf(side), own.slice(0, 5 * LINES_SHOWN), own.length - 5 * LINES_SHOWN),
    );
    return html`<section class="stack tight" aria-label=${t("sideBySide.prompt")}>
      ${this.#heading(t("sideBySide.prompt"), same)}
      <label class="field">
        <span>${t("sideBySide.message")}</span>
        <input
          dir="auto"
          maxlength="2000"
          .value=${this.message}
          @input=${(event: Event) => (this.message = valueOf(event))}
        />
      </label>
      <div class="pair">${columns}</div>
    </section>`;
  }
}
