import type { Core } from "../../../wasm/api/index.js";
import { cpuTime } from "../recall/cost.js";

/** One operation, which is measured at `size` and at ten times that. */
export interface GrowthRow {
  /** It says what the size is by the letter n. */
  name: string;
  /** Large enough that the work takes several milliseconds. */
  size: number;
  /** The work returns a number of bytes, which is measured in place of its time. */
  inBytes?: true;
  /** Gets ready on a fresh core, and returns the work to measure. */
  prepare(core: Core, n: number): Work | Promise<Work>;
}

export type Work = () => unknown;

const rounds = 3;

export const range = <T>(n: number, item: (at: number) => T): T[] =>
  Array.from({ length: n }, (_, at) => item(at));

/** Work that is too quick to time is done a fixed number of times at both sizes. */
export const repeated =
  (count: number, work: Work): Work =>
  async () => {
    for (let done = 0; done < count; done++) await work();
  };

async function costOf(row: GrowthRow, core: Core, n: number): Promise<number> {
  const work = await row.prepare(core, n);
  if (row.inBytes) return Number(await work());
  globalThis.gc?.();
  return cpuTime(work);
}

/** The least cost at each size. The sizes take turns, and the first round also warms the code. */
export async function measure(row: GrowthRow, freshCore: () => Promise<Core>) {
  let small = Infinity;
  let large = Infinity;
  for (let round = 0; round < (row.inBytes ? 1 : rounds); round++) {
    large = Math.min(large, await costOf(row, await freshCore(), 10 * row.size));
    small = Math.min(small, await costOf(row, await freshCore(), row.size));
  }
  return { small, large };
}
