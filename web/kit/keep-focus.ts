/**
 * When the focused control goes away, the focus moves to the nearest control that is in view. A
 * control can name its successor's id in `data-focus-then`. One with `data-removes` is never chosen,
 * since one Enter too many would press it.
 */
import { ancestorsOf, focusedIn, subtreeOf } from "./composed-tree.js";
import { focusOn, isDrawn, isInView, reveal } from "./reveal.js";

/** Text boxes are left out, because focusing one opens a phone's keyboard. */
const controls = 'button, a[href], summary, select, [tabindex="0"]';

const canTakeFocus = (element: Element): element is HTMLElement =>
  element.matches(controls) && !element.matches(":disabled, [data-removes]") && isDrawn(element);

/** One level of the page around a control, as it was before the control went away. */
interface Level {
  parent: Element;
  /** Those that follow the control, then those before it, nearest first. */
  siblings: Element[];
}

function levelsAround(control: Element): Level[] {
  const path = [control, ...ancestorsOf(control)];
  return path.slice(1).map((parent, depth) => {
    const children = [...(parent.shadowRoot ?? parent).children];
    const place = children.indexOf(path[depth]!);
    return {
      parent,
      siblings: [...children.slice(place + 1), ...children.slice(0, place).reverse()],
    };
  });
}

function* controlsNear(levels: Level[]): Generator<HTMLElement> {
  for (const { parent, siblings } of levels) {
    // The parent comes last, for any control that has been drawn in place of the old one.
    for (const part of [...siblings, parent])
      for (const element of subtreeOf(part)) if (canTakeFocus(element)) yield element;
  }
}

function successorOf(control: Element, levels: Level[]): HTMLElement | undefined {
  const id = control.getAttribute("data-focus-then");
  let nearest: HTMLElement | undefined;
  let inView: HTMLElement | undefined;
  for (const candidate of controlsNear(levels)) {
    if (candidate.id === id) return candidate;
    nearest ??= candidate;
    if (!inView && isInView(candidate)) inView = candidate;
    if (inView && id === null) break;
  }
  return inView ?? nearest;
}

/** Runs once the page has been drawn, and its parts have moved the focus as they saw fit. */
const afterFrame = (act: () => void) => requestAnimationFrame(() => setTimeout(act));

/** Call this before `root` may change. If that takes its focused control away, another is focused. */
export function keepFocusIn(root: ShadowRoot | null): void {
  const control = focusedIn(root);
  if (!control) return;
  const levels = levelsAround(control);
  // If the control is in a dialog that closes, the search goes on around that dialog.
  const outermost = levels.at(-1)?.parent;
  const dialog = outermost?.matches("dialog") && (outermost.getRootNode() as ShadowRoot).host;
  if (dialog) levels.push(...levelsAround(dialog));
  afterFrame(() => {
    const isGone = !isDrawn(control) || control.matches(":disabled");
    const focused = focusedIn(document);
    const isLost = focused === control || focused === document.body;
    const successor = isGone && isLost && document.hasFocus() && successorOf(control, levels);
    if (successor) focusOn(successor);
  });
}

/** Covers what a click or a key does without a redraw, and keeps a pressed control in view. */
export function watchFocus(lab: HTMLElement): void {
  const onAction = (event: Event) => {
    if (event instanceof KeyboardEvent && !["Enter", "Escape"].includes(event.key)) return;
    keepFocusIn(lab.shadowRoot);
    const control = focusedIn(lab.shadowRoot);
    if (!control || !isInView(control)) return;
    afterFrame(
      () => focusedIn(lab.shadowRoot) === control && !isInView(control) && reveal(control),
    );
  };
  for (const type of ["click", "keydown"]) lab.addEventListener(type, onAction, { capture: true });
}
