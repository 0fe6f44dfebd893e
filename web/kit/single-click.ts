function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Makes a double click, or a key that is held down on a button, act once anywhere inside `root`.
 * The first click often changes the page, so the second would land on a control that nobody chose.
 */
export function actOnce(root: HTMLElement): void {
  const onClick = (event: MouseEvent) => event.detail > 1 && ignore(event);
  const onKey = (event: KeyboardEvent) => {
    const onButton = event.composedPath()[0] instanceof HTMLButtonElement;
    if (event.repeat && event.key === "Enter" && onButton) ignore(event);
  };
  root.addEventListener("click", onClick, { capture: true });
  root.addEventListener("keydown", onKey, { capture: true });
}
