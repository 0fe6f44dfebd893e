/** The running lab takes the place of the early page, and carries on with what was done there. */
import { focusedIn } from "../../kit/composed-tree.js";
import type { Action } from "./early-input.js";
import type { EarlyPage } from "./early-page.js";

/** Waits until the student is not in the middle of a press or of a composed word. */
export async function whenIdle({ input }: EarlyPage): Promise<void> {
  while (performance.now() < input.busyUntil) await new Promise((wake) => setTimeout(wake, 20));
}

/** The element of the running lab that the same template made. The early tags begin with "early-". */
function twinIn(app: Element, early: Element): HTMLElement | undefined {
  const root = early.getRootNode();
  if (!(root instanceof ShadowRoot)) return app as HTMLElement;
  const tag = early.localName;
  const place = [...root.querySelectorAll(tag)].indexOf(early);
  const twinRoot = twinIn(app, root.host)?.shadowRoot;
  return twinRoot?.querySelectorAll<HTMLElement>(tag.replace(/^early-/, ""))[place];
}

function repeat(action: Action, control: HTMLElement): void {
  switch (action.is) {
    case "press":
      return control.click();
    case "enter":
      return void control.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    case "type":
      (control as HTMLInputElement).value = action.text;
      return void control.dispatchEvent(new Event("input"));
  }
}

/** Call this once `app` is drawn. It does not wait, so no key or frame comes in between. */
export function takeOver({ host, input }: EarlyPage, app: Element): void {
  for (const part of input.scrolled) twinIn(app, part)?.scrollTo(part.scrollLeft, part.scrollTop);
  const focused = focusedIn(host.shadowRoot);
  const focusedTwin = focused && twinIn(app, focused);
  focusedTwin?.focus({ preventScroll: true });

  for (const action of input.actions) {
    const control = twinIn(app, action.control);
    if (control) repeat(action, control);
  }
  if (focused instanceof HTMLInputElement && focused.type === "text") {
    const { selectionStart: start, selectionEnd: end, selectionDirection: direction } = focused;
    (focusedTwin as HTMLInputElement | undefined)?.setSelectionRange(start, end, direction!);
  }
  host.remove();
}
