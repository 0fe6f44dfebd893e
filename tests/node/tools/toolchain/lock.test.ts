import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { withLock } from "../../../../tools/toolchain/lock.js";

test("jobs on one folder take turns, even when one of them fails", async () => {
  const parent = mkdtempSync(join(tmpdir(), "lock-"));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  const events: string[] = [];
  const job = () =>
    withLock(join(parent, "build"), async () => {
      events.push("start");
      await sleep(50);
      events.push("end");
      throw new Error("The job failed.");
    });
  await Promise.allSettled([job(), job()]);
  expect(events).toEqual(["start", "end", "start", "end"]);
});
