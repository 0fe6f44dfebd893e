import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Locator, Page } from "@playwright/test";
import type { Core } from "../../../wasm/api/index.js";

export interface Stage {
  page: Page;
  core: Core;
  /** `act` does something, and waits until the page shows its result. */
  measure: (action: string, act: () => Promise<unknown>) => Promise<void>;
}

export type Scenes = Record<string, (stage: Stage) => Promise<void>>;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** The processor time that it took, in microseconds. */
  tdur?: number;
  args?: { name?: string };
}

/** Long enough for a page of a list to fill, and for what a panel draws after a pause. */
const settlingMs = 700;

/** Counts processor time, so that other programs on the machine do not change the figure. */
export async function longestTask(browser: Browser, page: Page, act: () => Promise<unknown>) {
  await browser.startTracing(page, { categories: ["toplevel"] });
  await act();
  await page.waitForTimeout(settlingMs);
  await page.locator("progress").first().waitFor({ state: "detached" });
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as {
    traceEvents: TraceEvent[];
  };
  const threadOf = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
  const main = new Set(
    traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf),
  );
  const tasks = traceEvents.filter((event) => event.tdur && main.has(threadOf(event)));
  if (tasks.length === 0) throw new Error("The trace holds no task of the page.");
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000;
}

/** A search by role goes through the whole page, which would itself be the longest task. */
export const button = (within: Page | Locator, text: string) =>
  within
    .locator("button", { hasText: new RegExp(`^\\s*${text}`) })
    .filter({ visible: true })
    .first();

/** Lends the file from the disk. From memory, Playwright would build it on the page's own thread. */
export async function withFile(
  name: string,
  content: string | Uint8Array,
  use: (path: string) => Promise<unknown>,
) {
  const folder = await mkdtemp(join(tmpdir(), "memory-lab-"));
  try {
    await writeFile(join(folder, name), content);
    await use(join(folder, name));
  } finally {
    await rm(folder, { recursive: true });
  }
}

export const downloadBy = (page: Page, control: Locator) =>
  Promise.all([page.waitForEvent("download"), control.click()]);
