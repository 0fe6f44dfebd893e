/** Blackboard adds a text file for each attempt. It may hold a pasted hand-in, or none. */

const RECEIPT_NAME = /_attempt_\d{4}(-\d\d){5}\.txt$/i;

/** Whether this text has the English headings of a receipt for an attached file. */
export const readsLikeReceipt = (text: string): boolean =>
  /^Date Submitted:/m.test(text) && /^[ \t]*Original filename:/m.test(text);

/**
 * Knows a receipt by the attached files, whose names begin with its own. A receipt with no attached
 * file does not count, because the instructor should learn that the attempt was empty.
 */
export function isNamedLikeReceipt({ name }: { name: string }, beside: { name: string }[]) {
  const start = name.replace(/\.txt$/i, "_");
  return RECEIPT_NAME.test(name) && beside.some((other) => other.name.startsWith(start));
}
