import { html } from "lit";
import type { MemoryAgent } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import { styled } from "../../kit/element.js";
import { LabElement } from "../../controller/lab-element.js";
import checkpointStrings from "../../kit/strings/checkpoints.js";
import transferStrings from "../../kit/strings/transfer.js";
import parts from "../../kit/styles/parts.css?inline";
import styles from "./checkpoints.css?inline";

const strings = { ...checkpointStrings, ...transferStrings };

export const textsOf = (lab: LabController) => lab.translator(strings);

export interface Counts {
  turns: number;
  facts: number;
}

export const countsOf = ({ shortTerm, longTerm }: MemoryAgent): Counts => ({
  turns: shortTerm.length,
  facts: longTerm.size,
});

/** The base of the checkpoint panels. It holds their strings, their styles and their formats. */
export class CheckpointElement extends LabElement {
  static override styles = styled(parts, styles);

  protected get t() {
    return textsOf(this.lab);
  }

  protected counted({ turns, facts }: Counts): string {
    return `${this.t("shelf.turns", { count: turns })} · ${this.t("shelf.facts", { count: facts })}`;
  }

  protected dated(time: string): string {
    const format = { dateStyle: "medium", timeStyle: "short" } as const;
    return new Date(time).toLocaleString(this.lab.lesson.language, format);
  }

  protected sized(characters: number): string {
    const size = Math.ceil(characters / 1024).toLocaleString(this.lab.lesson.language);
    return this.t("shelf.kilobytes", { size });
  }

  /** A small button in a list, whose accessible name says which entry it acts on. */
  protected entryButton(action: string, name: string, click: () => unknown) {
    const label = this.t("shelf.action", { action, name });
    return html`<button class="quiet" aria-label=${label} @click=${click}>${action}</button>`;
  }

  /** The same for a button that deletes, which the focus never moves to by itself. */
  protected deleteButton(name: string, click: () => unknown, action = this.t("shelf.delete")) {
    const label = this.t("shelf.action", { action, name });
    return html`<button class="quiet" data-removes aria-label=${label} @click=${click}>
      ${action}
    </button>`;
  }

  /** Moves the focus when the button that was pressed is about to disappear. */
  protected async focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }
}

/** The whole body of a dialog. It takes focus, since it may have replaced the button that opened it. */
export class CheckpointDialogBody extends CheckpointElement {
  protected override firstUpdated(): void {
    this.tabIndex = -1;
    this.focus({ preventScroll: true });
    this.parentElement?.scrollTo(0, 0);
  }
}

export function showDialog(lab: LabController, title: string, body: () => unknown, wide = false) {
  lab.messages.notify(undefined);
  lab.messages.open({ title, body, wide });
}
