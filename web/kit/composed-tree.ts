/** Walks the page as it is drawn, in and out of the shadow roots of its parts. */

/** From the parent outwards. It ends at the open dialog or at the lab, never in the host page. */
export function ancestorsOf(element: Element): Element[] {
  if (element.matches(".lab, dialog[open]")) return [];
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** The element and all that is inside it, in the order in which they are read. */
export function* subtreeOf(element: Element): Generator<Element> {
  yield element;
  for (const child of (element.shadowRoot ?? element).children) yield* subtreeOf(child);
}

/** The element inside `root` that has the focus, however deep it is. */
export function focusedIn(root: DocumentOrShadowRoot | null): Element | undefined {
  const active = root?.activeElement ?? undefined;
  return active && (focusedIn(active.shadowRoot) ?? active);
}
