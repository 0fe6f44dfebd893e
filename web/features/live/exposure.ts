/** Finds out who else could read a key that is typed into this document. */
export type Exposure = "host-page" | "parent" | "opener";

function sharesOrigin(other: Window | null): boolean {
  try {
    return Boolean(other?.document);
  } catch {
    return false;
  }
}

export function exposure(): Exposure | undefined {
  if (!document.querySelector("memory-lab[page]")) return "host-page";
  let frame: Window = window;
  while (frame !== frame.parent) {
    frame = frame.parent;
    if (sharesOrigin(frame)) return "parent";
  }
  return sharesOrigin(frame.opener as Window | null) ? "opener" : undefined;
}
