/** Typing in the lab must not reach the host, whose shortcuts would take it for their own. */
export function keepTypingInside(root: EventTarget): void {
  const typing = "keydown keypress keyup beforeinput input paste compositionupdate compositionend";
  for (const type of typing.split(" ")) {
    root.addEventListener(type, (event) => {
      const leaves = event instanceof KeyboardEvent && ["Tab", "Escape"].includes(event.key);
      if (!leaves) event.stopPropagation();
    });
  }
}
