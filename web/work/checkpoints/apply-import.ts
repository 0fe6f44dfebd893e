import { isLong, longText } from "../../../lib/lesson/journal-text.js";
import type { Step } from "../../../lib/lesson/types.js";
import type { PackedImport } from "../../../lib/transfer/packed-import.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import type { LabController } from "../../controller/controller.js";
import { replace } from "../../controller/replacement.js";
import { withProgress } from "../../controller/with-progress.js";
import { importJob } from "../../jobs/importing.js";
import { replayInSlices } from "../../jobs/replay-in-slices.js";
import { isCancelled } from "../../kit/messages.js";
import { branchesOf } from "../stored/branches.js";
import { excerpt } from "../../kit/excerpt.js";
import { textsOf } from "./checkpoint-element.js";

/** `isOwn` marks a checkpoint that the student saved here, of an agent of their own. */
export type Chosen = PackedImport & { isOwn?: boolean };

const holdsOnlyFacts = ({ kind }: PackedImport): boolean => kind === "facts" || kind === "store";
export const holdsAgent = ({ kind }: PackedImport): boolean =>
  kind === "checkpoint" || kind === "journal";

/**
 * Returns the open step if it can use the import. Otherwise it returns free play, to protect the
 * lesson.
 */
export function stepFor(lab: LabController, choice: PackedImport): Step {
  if (lab.shows("checkpoints") || (holdsOnlyFacts(choice) && lab.shows("store"))) return lab.step;
  return lab.steps.findLast(({ controls }) => controls.includes("checkpoints")) ?? lab.step;
}

/** A real chat is far longer than the lab's budget, and would seem to have had no effect. */
function budgetHint(lab: LabController): string[] {
  const { parts, tokenBudget: budget } = lab.view.next;
  const total = lab.agent.shortTerm.length;
  const count = parts.filter(({ kind }) => kind === "turn").length;
  if (count >= total) return [];
  const key = count === 0 ? "import.noTurnFits" : "import.someTurnsFit";
  return [textsOf(lab)(key, { count, total, budget })];
}

/** The agent that the import makes of the open step's. */
function agentFrom(lab: LabController, choice: PackedImport) {
  const base = holdsAgent(choice) ? undefined : lab.agent;
  const isSlow = choice.text.length > longText || Boolean(base && isLong(base));
  return withProgress(lab, "task.opening", isSlow, async (task) => {
    const { journal, warnings } = await task.run(importJob, choice, base);
    return { agent: await replayInSlices(lab.core, journal, task), warnings };
  });
}

async function continueWith(lab: LabController, choice: Chosen): Promise<string> {
  const t = textsOf(lab);
  const [earlier, step] = [lab.step, stepFor(lab, choice)];
  if (step !== earlier && !(await lab.open(step))) throw new Error(lab.messages.notice?.text);
  const { agent, warnings } = await agentFrom(lab, choice).catch(async (error: unknown) => {
    if (step !== earlier && isCancelled(error)) await lab.open(earlier);
    throw error;
  });
  const source = excerpt(choice.title || choice.format, 100);
  agent.note("opened", source);
  if (choice.kind === "checkpoint") agent.note("did", "resume");
  const needsSource = holdsAgent(choice) || lab.work.record.graded;
  const origin = needsSource ? { source: choice.isOwn ? undefined : source } : {};
  const left = lab.replaceAgent(agent, origin);
  const name = branchesOf(lab).find(({ id }) => id === left)?.name ?? "";
  return [
    t("import.opened", { source }),
    ...warnings.filter((warning) => !choice.warnings.includes(warning)),
    ...(choice.kind === "conversation" ? budgetHint(lab) : []),
    t("import.earlierKept", { name }),
  ].join(" ");
}

/** Continues with the imported data as a new branch. Returns false if it was refused or cancelled. */
export function applyImport(lab: LabController, choice: Chosen): Promise<boolean> {
  const change = () =>
    continueWith(lab, choice).catch((cause: unknown) => {
      if (isCancelled(cause)) throw cause;
      throw new Error(textsOf(lab)("import.refused", { cause: sentenceOf(cause) }), { cause });
    });
  return replace(lab, { change });
}
