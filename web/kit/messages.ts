import { sentenceOf } from "../../wasm/api/error.js";

export interface Notice {
  text: string;
  /** Drawn under the text. */
  details?: unknown;
  isError?: boolean;
  undo?: () => unknown;
}

export interface Dialog {
  title: string;
  /** Called on every redraw. */
  body: () => unknown;
  wide?: boolean;
}

const announcementsKept = 4;

/** Cancelling is the student's own choice, so it is never shown as a failure. */
export const isCancelled = (error: unknown): boolean =>
  error instanceof DOMException && error.name === "AbortError";

/** What the page is telling the student just now, outside its panels. */
export class Messages {
  notice?: Notice;
  dialog?: Dialog;
  /** The work that is under way, by its kind. It has a view once the student has to wait for it. */
  readonly tasks = new Map<string, { end: () => void; view: unknown }>();
  /** Sentences for screen readers. Each is numbered, so that a repeated sentence is read again. */
  announcements: { number: number; text: string }[] = [];
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  notify(notice: Notice | undefined): void {
    this.notice = notice;
    this.#redraw();
  }

  fail(error: unknown): void {
    if (!isCancelled(error)) this.notify({ text: sentenceOf(error), isError: true });
  }

  announce(text: string): void {
    const number = (this.announcements.at(-1)?.number ?? 0) + 1;
    this.announcements = [...this.announcements, { number, text }].slice(-announcementsKept);
    this.#redraw();
  }

  open(dialog: Dialog): void {
    this.dialog = dialog;
    this.#redraw();
  }

  close(): void {
    this.dialog = undefined;
    this.#redraw();
  }
}
