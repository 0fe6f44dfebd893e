import lab from "virtual:lab/memory";
import { fileText } from "../../lib/lesson/hand-in/format.js";
import { gather } from "../../lib/lesson/hand-in/gather.js";
import { reportOf } from "../../lib/lesson/hand-in/table.js";
import { loadCore } from "../../wasm/api/index.js";
import { handInOf, play } from "./hand-ins.js";

export { lab };
export const core = await loadCore();

export const handInBy = async (name, how = {}) => handInOf(lab, await play(core, lab, how), [name]);

export const stepIn = (handIn, id) => handIn.steps.find((step) => step.id === id);

/** The report on files given by name, each as text, bytes or a hand-in. */
export async function reportOn(files, { chosen = undefined, ...checker } = {}) {
  const given = Object.entries(files).map(([name, content]) => ({
    name,
    open: async () => new Blob([content.format ? fileText(content) : content]),
  }));
  const findLab = async (id) => (id === lab.id ? lab : undefined);
  const report = reportOf(await gather(given, { core, findLab, ...checker }), chosen);
  return { ...report, rows: report.tables[0]?.rows ?? [] };
}

export const rowFor = async (handIn) => (await reportOn({ "a.json": handIn })).rows[0];
