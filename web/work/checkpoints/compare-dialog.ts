import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { isLong, longText } from "../../../lib/lesson/journal-text.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import type { MemoryAgent } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import { withProgress } from "../../controller/with-progress.js";
import { type Column, sideBySideJob } from "../../jobs/comparing.js";
import { isCancelled } from "../../kit/messages.js";
import { valueOf } from "../../kit/fields.js";
import { element } from "../../kit/element.js";
import { branchesOf } from "../stored/branches.js";
import { excerpt } from "../../kit/excerpt.js";
import { CheckpointDialogBody, showDialog, textsOf } from "./checkpoint-element.js";
import { checkpointsOf } from "./save-checkpoint.js";

interface Candidate {
  name: string;
  /** An agent, or the text of a checkpoint. */
  read(): MemoryAgent | string;
}

type Outcome = Awaited<ReturnType<typeof sideBySideJob.run>>;

const colours = { turns: "turn", facts: "memory", files: "memory", settings: "instructions" };

export function openComparison(lab: LabController, back: () => void): void {
  const body = () => html`<memory-lab-compare .lab=${lab} .back=${back}></memory-lab-compare>`;
  showDialog(lab, textsOf(lab)("sideBySide.title"), body, true);
}

function candidatesIn(lab: LabController): Candidate[] {
  const others = branchesOf(lab).filter(({ id }) => id !== lab.work.progress.journal);
  return [
    { name: textsOf(lab)("sideBySide.present"), read: () => lab.agent },
    ...checkpointsOf(lab)
      .list()
      .map(({ name, checkpoint }) => ({ name, read: () => checkpoint })),
    ...others.map(({ id, name }) => ({
      name,
      read: () => lab.work.journals.agent(id),
    })),
  ];
}

@element("memory-lab-compare")
export class Compare extends CheckpointDialogBody {
  @property({ attribute: false }) back!: () => void;
  @state() private message = "";
  @state() private outcome?: Outcome | string;
  #candidates: Candidate[] = [];
  /** These are indexes into `#candidates`. */
  readonly #chosen = [1, 0];
  #isLong = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#candidates = candidatesIn(this.lab);
    this.message = this.t("sideBySide.example");
    void this.#compare();
  }

  async #compare(): Promise<void> {
    try {
      const sides = this.#chosen.map((place) => this.#candidates[place]!.read());
      this.#isLong = sides.some((side) =>
        typeof side === "string" ? side.length > longText : isLong(side),
      );
      this.outcome = await withProgress(this.lab, "task.comparing", this.#isLong, (task) =>
        task.run(sideBySideJob, sides[0]!, sides[1]!, this.message),
      );
    } catch (error) {
      this.outcome = isCancelled(error) ? undefined : sentenceOf(error);
    }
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
          : outcome &&
            html`${(["turns", "facts", "files", "settings"] as const).map((what) => this.#difference(what, outcome))}
            ${this.#prompts(outcome)}`
      }
      <div><button class="quiet" @click=${this.back}>${t("shelf.back")}</button></div>
    </div>`;
  }

  #picker(label: string, side: number) {
    const choose = (event: Event) => {
      this.#chosen[side] = Number(valueOf(event));
      void this.#compare();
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

  #column(title: string, { lines, hidden }: Column, colour?: string) {
    const { t } = this;
    return html`<div class="stack tight">
      <p class="soft excerpt">${title}</p>
      <ul class="plain stack tight" aria-label=${title}>
        ${lines.map(({ kind = colour, text }) => html`<li class="part excerpt ${kind}" dir="auto">${excerpt(text)}</li>`)}
        ${lines.length === 0 ? html`<li class="part dropped">${t("sideBySide.nothing")}</li>` : nothing}
        ${hidden > 0 ? html`<li class="soft">${t("sideBySide.more", { count: hidden })}</li>` : nothing}
      </ul>
    </div>`;
  }

  #difference(what: keyof typeof colours, outcome: Outcome) {
    const { t } = this;
    const difference = outcome[what];
    // Most agents never have a folder.
    if (what === "files" && difference.shared === 0 && difference.same) return nothing;
    const columns = difference.columns.map((column, side) =>
      this.#column(t("sideBySide.only", { name: this.#nameOf(side) }), column, colours[what]),
    );
    return html`<section class="stack tight" aria-label=${t(`sideBySide.${what}`)}>
      <div class="row">
        ${this.#heading(t(`sideBySide.${what}`), difference.same)}
        <span class="soft">${t("sideBySide.shared", { count: difference.shared })}</span>
      </div>
      ${difference.same ? nothing : html`<div class="pair">${columns}</div>`}
    </section>`;
  }

  #prompts({ prompts }: Outcome) {
    const { t } = this;
    if (typeof prompts === "string") return html`<p class="bad" role="alert">${prompts}</p>`;
    const { same } = prompts;
    const columns = prompts.columns.map((column, side) => this.#column(this.#nameOf(side), column));
    // Long agents are compared again only once the whole message has been typed.
    const type = (event: Event) => {
      this.message = valueOf(event);
      if (event.type === (this.#isLong ? "change" : "input")) void this.#compare();
    };
    return html`<section class="stack tight" aria-label=${t("sideBySide.prompt")}>
      ${this.#heading(t("sideBySide.prompt"), same)}
      <label class="field">
        <span>${t("sideBySide.message")}</span>
        <input dir="auto" maxlength="2000" .value=${this.message} @input=${type} @change=${type} />
      </label>
      <div class="pair">${columns}</div>
    </section>`;
  }
}
