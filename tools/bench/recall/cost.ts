/** Milliseconds of processor time, which a busy machine disturbs less than it does the clock. */
export async function cpuTime(work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export function heapBytes(): number {
  if (!globalThis.gc) throw new Error("Run this with npm run bench, which exposes the collector.");
  globalThis.gc();
  const { heapUsed } = process.memoryUsage();
  return heapUsed;
}
