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
  /** Gets ready, and returns the work to measure. */
  prepare(core: Core, n: number): Work | Promise<Work>;
}

export type Work = () => unknown;

const rounds = 3;
const shortRuns = 2;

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

/** One short run can be lucky in a way that a long one cannot, so a few are averaged. */
async function meanCostOf(row: GrowthRow, core: Core, n: number): Promise<number> {
  let total = 0;
  for (let run = 0; run < shortRuns; run++) total += await costOf(row, core, n);
  return total / shortRuns;
}

/** The least cost at each size. A run that is not counted warms the core first. */
export async function measure(row: GrowthRow, freshCore: () => Promise<Core>) {
  const [n, tenN] = [row.size, 10 * row.size];
  if (row.inBytes) {
    const small = await costOf(row, await freshCore(), n);
    return { small, large: await costOf(row, await freshCore(), tenN) };
  }
  const core = await freshCore();
  await costOf(row, core, n);
  let small = Infinity;
  let large = Infinity;
  // The sizes take turns, so that a busy spell on the machine falls on both.
  for (let round = 0; round < rounds; round++) {
    large = Math.min(large, await costOf(row, core, tenN));
    small = Math.min(small, await meanCostOf(row, core, n));
  }
  return { small, large };
}
