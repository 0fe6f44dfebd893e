/**
 * False only if storage can be read and has no key that starts with `prefix`. The default covers
 * the practice and graded work of every page.
 */
export function mayHoldWork(prefix = "memory-lab"): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(prefix));
  } catch {
    return true;
  }
}
