/**
 * How the cost of each public operation grows with ten times the work. MEMORY_LAB_ROWS, a regular
 * expression, chooses rows by their group or name.
 */
import { readFileSync } from "node:fs";
import { loadCore } from "../../wasm/api/index.js";
import { header, row, times } from "./figures.js";
import { agentRows } from "./growth/agent.js";
import { experimentRows } from "./growth/experiments.js";
import { fileRows } from "./growth/files.js";
import { forgettingRows } from "./growth/forgetting.js";
import { handInRows } from "./growth/hand-ins.js";
import { importRows } from "./growth/imports.js";
import { type GrowthRow, measure } from "./growth/measure.js";
import { storeRows } from "./growth/store.js";
import { textRows } from "./growth/texts.js";
import { windowRows } from "./growth/window.js";

const target = 12;

const groups: Record<string, GrowthRow[]> = {
  Store: storeRows,
  Forgetting: forgettingRows,
  Window: windowRows,
  Agent: agentRows,
  Files: fileRows,
  Experiments: experimentRows,
  Texts: textRows,
  Imports: importRows,
  "Hand-ins": handInRows,
};

export default async function growth(): Promise<void> {
  const chosen = new RegExp(process.env.MEMORY_LAB_ROWS ?? "", "i");
  // All cores share one module, and so the machine code that earlier rows have warmed.
  const wasm = await WebAssembly.compile(
    readFileSync(new URL("../../wasm/generated/core.wasm", import.meta.url)),
  );
  const over: string[] = [];
  header("Group", "Work", "n", "At n", "At 10n", "Growth");
  for (const [group, rows] of Object.entries(groups)) {
    for (const one of rows.filter(({ name }) => chosen.test(`${group}: ${name}`))) {
      const { small, large } = await measure(one, () => loadCore({ wasm }));
      const costs = [small, large].map((cost) =>
        one.inBytes ? `${Math.round(cost / 1000)} KB` : `${cost.toFixed(1)} ms`,
      );
      row(group, one.name, one.size.toLocaleString("en"), ...costs, times(large / small));
      if (large > target * small) over.push(one.name);
    }
  }
  console.log(`\nRows over ${target}x: ${over.join("; ") || "none"}.`);
}
