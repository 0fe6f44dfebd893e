import { longText } from "../../lib/lesson/journal-text.js";
import { using } from "../../lib/lesson/using.js";
import { parseJson } from "../../lib/transfer/base/json-text.js";
import { settingLines, turnLine } from "../../lib/transfer/comparison.js";
import { openImport } from "../../lib/transfer/open-import.js";
import { type PackedImport, unpacked } from "../../lib/transfer/packed-import.js";
import { unrolled } from "../../lib/transfer/unroll.js";
import type { MemoryAgent } from "../../wasm/api/index.js";
import { job } from "./job.js";

const linesShown = 4;

/** What an import holds, once the core has loaded it into an agent of its own. */
export const previewJob = job("preview", ({ core }, choice: PackedImport) => {
  const { agent, warnings } = openImport(core, unpacked(choice));
  return using(agent, ({ shortTerm, longTerm, journal }) => ({
    counts: { turns: shortTerm.length, facts: longTerm.size },
    size: journal.text().length,
    turns: shortTerm.turns(Math.max(0, shortTerm.length - linesShown)).map(turnLine),
    facts: longTerm
      .list()
      .slice(0, linesShown)
      .map(({ text }) => text),
    settings: settingLines(agent),
    warnings,
  }));
});

/** The journal of the agent that the import makes of `base`. */
export const importJob = job("import", ({ core }, choice: PackedImport, base?: MemoryAgent) => {
  const { agent, warnings } = openImport(core, unpacked(choice), base);
  const journal = using(agent, () => agent.journal.text());
  const isOneLongLine = choice.kind === "checkpoint" && journal.length > 5 * longText;
  return { journal: isOneLongLine ? unrolled(journal) : journal, warnings };
});

export const parseJob = job("parse", (_, text: string) => parseJson(text));

/** Throws if one of the journals does not replay. */
export const countJob = job("count", ({ core }, journals: string[]) => {
  const counts = { turns: 0, facts: 0 };
  for (const text of journals) {
    using(core.MemoryAgent.replay(text), ({ shortTerm, longTerm }) => {
      counts.turns += shortTerm.length;
      counts.facts += longTerm.size;
    });
  }
  return counts;
});
