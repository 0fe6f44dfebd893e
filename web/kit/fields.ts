/** The key code that browsers report while an input method has the keyboard. */
const composing = 229;

/**
 * A keydown listener that acts on Enter. Forms cannot be used: a sandboxed frame swallows `submit`.
 * An Enter that ends an input method's composition, or comes with Shift, is left alone.
 */
export function onEnter(act: () => unknown): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    if (event.isComposing || event.keyCode === composing) return;
    event.preventDefault();
    act();
  };
}

/** A keydown listener that cancels an edit on Escape, which then does not close a dialog as well. */
export function onEscape(cancel: () => unknown): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== "Escape" || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    cancel();
  };
}

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;
