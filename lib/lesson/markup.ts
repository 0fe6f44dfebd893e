/** Text made safe for HTML and XML, which also forbids most control characters. */
export function escapeMarkup(text: string): string {
  return text
    .replace(/[^\P{Cc}\t\n\r]|[\uFFFE\uFFFF]/gu, "")
    .replace(/[&<>"'\n]/g, (mark) => (mark === "&" ? "&amp;" : `&#${mark.charCodeAt(0)};`));
}
