import { subtreeOf } from "../../kit/composed-tree.js";
import { onEnter } from "../../kit/fields.js";
import { actOnce } from "../../kit/single-click.js";

/** One thing that the student did to a control of the early page. */
export type Action =
  { is: "type"; control: Element; text: string } | { is: "press" | "enter"; control: Element };

/** A browser does not report the end of every press, so none counts for longer than this. */
const longestPressMs = 5000;
/** A click follows a moment after the finger is lifted. */
const clickMs = 50;

const targetOf = (event: Event) => event.composedPath()[0] as HTMLInputElement;

/** Records what the student does on the early page, for the lab to act on once it runs. */
export class EarlyInput {
  actions: Action[] = [];
  /** Until this time a press or a composed word is under way, which a change of page would lose. */
  busyUntil = 0;
  readonly scrolled = new Set<Element>();

  constructor(host: HTMLElement) {
    actOnce(host);
    host.addEventListener("click", (event) => {
      const control = targetOf(event).closest("button, [type=checkbox]");
      if (control) this.add({ is: "press", control });
    });
    host.addEventListener("input", (event) => {
      const control = targetOf(event);
      if (control.type === "text") this.add({ is: "type", control, text: control.value });
    });
    host.addEventListener("keydown", (event) => {
      const control = targetOf(event);
      if (control.type === "text") onEnter(() => this.add({ is: "enter", control }))(event);
    });

    // This event does not leave its shadow root.
    for (const { shadowRoot } of subtreeOf(host))
      shadowRoot?.addEventListener("scroll", (event) => this.scrolled.add(targetOf(event)), true);

    const busyFor = (ms: number) => (event: Event) => {
      const isOtherKey = event instanceof KeyboardEvent && (event.key !== " " || event.isComposing);
      if (!isOtherKey) this.busyUntil = performance.now() + ms;
    };
    for (const type of ["pointerdown", "keydown", "compositionupdate"])
      host.addEventListener(type, busyFor(longestPressMs));
    for (const type of ["pointerup", "pointercancel", "contextmenu", "keyup", "compositionend"])
      host.addEventListener(type, busyFor(clickMs));
  }

  /** Nothing answers yet, so people press again. That counts once, and so does choosing a step. */
  private add(action: Action): void {
    const { is, control } = action;
    const last = this.actions.at(-1);
    if (last?.is === is && last.control === control && !control.matches("[type=checkbox]"))
      this.actions.pop();
    if (control.closest("nav"))
      this.actions = this.actions.filter((earlier) => !earlier.control.closest("nav"));
    this.actions.push(action);
  }
}
