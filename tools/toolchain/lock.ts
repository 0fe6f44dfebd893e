import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const pollMilliseconds = 500;

function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

function tryToTake(lock: string): boolean {
  try {
    writeFileSync(lock, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  }
}

function isAbandoned(lock: string): boolean {
  try {
    const holder = Number(readFileSync(lock, "utf8"));
    // An empty lock is either being written this instant or was cut off.
    if (!holder) return Date.now() - statSync(lock).mtimeMs > 10 * pollMilliseconds;
    process.kill(holder, 0); // Signal 0 only asks whether the process exists.
    return false;
  } catch (error) {
    return errorCode(error) === "ESRCH";
  }
}

/** Only one waiter may clear a dead holder's lock, or it could clear the next holder's instead. */
function clearIfAbandoned(lock: string): void {
  const clearing = `${lock}.clearing`;
  if (isAbandoned(clearing)) rmSync(clearing, { force: true });
  if (!isAbandoned(lock) || !tryToTake(clearing)) return;
  if (isAbandoned(lock)) rmSync(lock, { force: true });
  rmSync(clearing);
}

/** Does the work while no other process is working on the same folder. */
export async function withLock<T>(folder: string, work: () => T | Promise<T>): Promise<T> {
  const lock = `${folder}.lock`;
  mkdirSync(dirname(lock), { recursive: true });
  for (let attempt = 0; !tryToTake(lock); attempt++) {
    if (attempt === 1) console.log(`Waiting for another process, which holds ${lock}`);
    clearIfAbandoned(lock);
    await sleep(pollMilliseconds);
  }
  try {
    return await work();
  } finally {
    rmSync(lock, { force: true });
  }
}
