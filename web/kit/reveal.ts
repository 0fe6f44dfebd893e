import { ancestorsOf, focusedIn } from "./composed-tree.js";

/** The room, in pixels, that is left around what is revealed. */
const margin = 8;
/** How much of a tall element must show before it counts as in view. */
const enough = 48;

const scrollersOf = (element: Element) =>
  ancestorsOf(element).filter((box) => /auto|scroll/.test(getComputedStyle(box).overflowY));

export function isDrawn(element: Element): boolean {
  // The content of a closed `details` element has a size, though it is not drawn.
  const isFolded = element.matches(
    "details:not([open]) > :not(summary), details:not([open]) > :not(summary) *",
  );
  return element.getClientRects().length > 0 && !isFolded;
}

/** Whether the lab's own scrolling leaves the element in view. */
export function isInView(element: Element): boolean {
  const own = element.getBoundingClientRect();
  const boxes = [own, ...scrollersOf(element).map((box) => box.getBoundingClientRect())];
  const top = Math.max(...boxes.map((box) => box.top));
  const bottom = Math.min(...boxes.map((box) => box.bottom));
  return isDrawn(element) && bottom - top + 1 >= Math.min(own.height, enough);
}

/**
 * Scrolls as little as it takes to show `first`, and as much as fits of what follows down to `last`.
 * Unlike `scrollIntoView`, it never moves the host page.
 */
export function reveal(first: Element, last = first): void {
  if (!isDrawn(first)) return;
  for (const scroller of scrollersOf(first)) {
    const box = scroller.getBoundingClientRect();
    const above = first.getBoundingClientRect().top - margin - box.top;
    const below = last.getBoundingClientRect().bottom + margin - box.bottom;
    scroller.scrollTop += Math.min(above, Math.max(0, below));
  }
}

/** Moves the focus without moving the host page. */
export function focusOn(element: HTMLElement): void {
  element.focus({ preventScroll: true });
  if (!isInView(element)) reveal(element);
}

/** Reveals what an action has produced. If that scrolls the focus out of view, the result takes it. */
export function revealResult(first: HTMLElement, last: Element = first): void {
  reveal(first, last);
  const focused = focusedIn(document);
  const isInLab = focused && ancestorsOf(focused).at(-1) === ancestorsOf(first).at(-1);
  if (!isInLab || isInView(focused)) return;
  first.tabIndex = -1;
  first.focus({ preventScroll: true });
}
