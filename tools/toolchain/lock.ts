import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { check, lock } from "proper-lockfile";

/** A lock that its holder has not refreshed for this many milliseconds is taken over. */
const options = { realpath: false, stale: 30_000 };
const retries = { retries: 7200, factor: 1, minTimeout: 500 };

/**
 * Does the work while no other process is working on the same folder, after waiting up to an hour.
 * A timer refreshes the lock, so the work must start long programs with `runAsync`, not `run`.
 */
export async function withLock<T>(folder: string, work: () => Promise<T>): Promise<T> {
  await mkdir(dirname(folder), { recursive: true });
  if (await check(folder, options)) {
    console.log(`Waiting for another process, which holds ${folder}.lock`);
  }
  const release = await lock(folder, { ...options, retries });
  try {
    return await work();
  } finally {
    await release();
  }
}
