import { type ElementPart, noChange } from "lit";
import { Directive, directive } from "lit/directive.js";

/** The text of one box, which is kept as it is typed. */
export interface Draft {
  readonly text: string;
  type(text: string): void;
  /** The student has left the box, or pressed Enter in it. */
  leave(): void;
  /** Puts the box back to the text that it began with. */
  discard(): void;
}

type Box = HTMLInputElement | HTMLTextAreaElement;

/** Chromium takes seconds to wrap one very long line in a box whose direction follows its text. */
const longestWrapped = 50_000;

function wrapIfShort({ style, value }: Box, adding = 0): void {
  style.whiteSpace = value.length + adding > longestWrapped ? "pre" : "";
}

class DraftBox extends Directive {
  #draft?: Draft;

  render(draft: Draft) {
    this.#draft = draft;
    return noChange;
  }

  override update({ element }: ElementPart, [draft]: [Draft]) {
    const box = element as Box;
    if (!this.#draft) {
      // The browser lays a pasted text out before it fires "input".
      box.addEventListener("beforeinput", (event) =>
        wrapIfShort(box, (event as InputEvent).data?.length),
      );
      box.addEventListener("input", () => {
        wrapIfShort(box);
        this.#draft?.type(box.value);
      });
      for (const type of ["change", "blur"]) box.addEventListener(type, () => this.#draft?.leave());
    }
    if (box.value !== draft.text) box.value = draft.text;
    wrapIfShort(box);
    return this.render(draft);
  }
}

/** Ties a text box to its draft, as in `<input ${draftBox(draft)} />`. */
export const draftBox = directive(DraftBox);
