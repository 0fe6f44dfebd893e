export const LINK_KEY = "memory-lab";

/** Tells what a link is for without unpacking it, so the page loads the reader only if needed. */
export function linkHeading(link: string) {
  const fields = new URLSearchParams(link.slice(link.indexOf("#") + 1));
  const value = link.includes("#") ? fields.get(LINK_KEY) : null;
  if (value === null) return undefined;
  return { value, kind: value.split(".")[1], storageId: fields.get("in") ?? undefined };
}
