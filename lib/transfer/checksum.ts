/**
 * Computes FNV-1a over UTF-16 code units. Pass an earlier result to continue it over more text.
 * Stored links and hand-ins hold this sum, and libraries hash UTF-8 bytes, which gives another.
 */
export function checksum(text: string, sum = 0x811c9dc5): number {
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum >>> 0;
}
