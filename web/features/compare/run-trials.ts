import { sentenceOf } from "../../../wasm/api/error.js";
import type { Trial, TrialResult } from "../../../wasm/api/types.js";
import { studentCode, windowsBy } from "./student-strategy.js";
import type { LabController } from "../../controller/controller.js";
import { isDownloaded } from "../../controller/sandbox/python/download.js";
import { trialJob } from "../../jobs/comparing.js";
import type { Task } from "../../jobs/task.js";
import { strategies } from "../../../wasm/generated/constants.js";
import strings from "../../kit/strings/compare.js";
import strategyStrings from "../../kit/strings/strategies.js";
import type { Conversation } from "./synthetic-conversation.js";

/** One approach, and what the core found when it put the conversation through it. */
export interface Entry {
  name: string;
  trial: Trial;
  result: TrialResult;
}

export interface TrialResults {
  entries: Entry[];
  warning?: string;
  /** The student's version is left out, because only their press may start Python's download. */
  needsPython?: boolean;
}

/** Runs every approach in turn. */
export async function runTrials(
  lab: LabController,
  task: Task,
  { turns, questions }: Conversation,
  tokenBudget: number,
): Promise<TrialResults> {
  const t = lab.translator(strings);
  const entries: Entry[] = [];
  const enter = async (name: string, approach: Partial<Trial>) => {
    await task.pause({ done: entries.length, total: strategies.length + 3 });
    // Every approach gets the student's window settings, except those that the contest decides.
    const settings = { ...lab.agent.shortTerm.settings, strategy: undefined, plan: undefined };
    const trial = { ...settings, turns, questions, tokenBudget, ...approach };
    entries.push({ name, trial, result: await task.run(trialJob, trial) });
  };

  await enter(t("trial.none"), { approach: "none" });
  await enter(t("trial.full"), { approach: "full" });
  for (const strategy of strategies) {
    await enter(lab.translator(strategyStrings)(`strategy.${strategy}`), { strategy });
  }
  await enter(t("trial.recall"), { approach: "recall" });

  const code = studentCode(lab);
  if (!code) return { entries };
  if (code.language === "python" && !isDownloaded()) return { entries, needsPython: true };
  try {
    const { windows } = await windowsBy(lab, code, [turns], tokenBudget);
    await enter(t("trial.own"), { approach: "given", windows: windows[0] });
    return { entries };
  } catch (error) {
    task.signal.throwIfAborted();
    return { entries, warning: t("trial.ownFailed", { reason: sentenceOf(error) }) };
  }
}
