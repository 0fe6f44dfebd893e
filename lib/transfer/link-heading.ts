export const LINK_KEY = "memory-lab";

/** What a link is for, told without unpacking it, so that the page loads the reader only on need. */
export function linkHeading(link: string) {
  const fields = new URLSearchParams(link.slice(link.indexOf("#") + 1));
  const value = link.includes("#") ? fields.get(LINK_KEY) : null;
  if (value === null) return undefined;
  return { value, kind: value.split(".")[1], storageId: fields.get("in") ?? undefined };
}
