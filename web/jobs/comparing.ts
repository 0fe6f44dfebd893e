import { release, using } from "../../lib/lesson/using.js";
import {
  compareAgents,
  comparePrompts,
  type Difference,
  isSame,
} from "../../lib/transfer/comparison.js";
import { openImport } from "../../lib/transfer/open-import.js";
import { type PackedImport, unpacked } from "../../lib/transfer/packed-import.js";
import { sentenceOf } from "../../wasm/api/error.js";
import type { MemoryAgent, Message, Trial } from "../../wasm/api/types.js";
import { job } from "./job.js";

export const trialJob = job("trial", ({ core }, trial: Trial) => core.trials.run(trial));

export const questionsJob = job("questions", ({ core }, turns: Message[]) =>
  core.trials.questionsAbout(turns),
);

export const firstTurnsJob = job("first turns", ({ core }, choice: PackedImport, count: number) => {
  const { agent, warnings } = openImport(core, unpacked(choice));
  return { all: using(agent, ({ shortTerm }) => shortTerm.turns(0, count)), warnings };
});

/** The start of a list that may be too long to show. */
export interface Column {
  lines: { kind?: string; text: string }[];
  hidden: number;
}

const linesShown = 12;

const columnOf = (lines: Column["lines"], most: number): Column => ({
  lines: lines.slice(0, most),
  hidden: Math.max(0, lines.length - most),
});

const shortened = (difference: Difference) => ({
  shared: difference.shared,
  same: isSame(difference),
  columns: difference.only.map((texts) =>
    columnOf(
      texts.map((text) => ({ text })),
      linesShown,
    ),
  ),
});

function promptsOf(agents: MemoryAgent[], message: string) {
  try {
    const { parts, same } = comparePrompts(agents, message);
    return { same, columns: parts.map((own) => columnOf(own, 5 * linesShown)) };
  } catch (error) {
    return sentenceOf(error);
  }
}

type Side = MemoryAgent | string;

/** What differs between two agents or checkpoints, and their prompts for a message or why there are none. */
export const sideBySideJob = job(
  "side by side",
  ({ core }, left: Side, right: Side, message: string) => {
    const agents: MemoryAgent[] = [];
    try {
      for (const side of [left, right]) {
        agents.push(core.MemoryAgent.loadState(typeof side === "string" ? side : side.saveState()));
      }
      const { turns, facts, files, settings } = compareAgents(agents[0]!, agents[1]!);
      return {
        turns: shortened(turns),
        facts: shortened(facts),
        files: shortened(files),
        settings: shortened(settings),
        prompts: promptsOf(agents, message),
      };
    } finally {
      agents.forEach(release);
    }
  },
);
