import type { Step } from "../../../lib/lesson/types.js";
import type { Importable } from "../../../lib/transfer/base/importable.js";
import { openImport } from "../../../lib/transfer/open-import.js";
import { parseWork, replaceWork } from "../replace-work.js";
import type { LabController } from "../../controller/controller.js";
import { excerpt, textsOf } from "./checkpoint-element.js";

const holdsOnlyFacts = ({ kind }: Importable): boolean => kind === "facts" || kind === "store";

/**
 * Returns the open step if it can use the import. Otherwise it returns free play, to protect the
 * lesson.
 */
export function stepFor(lab: LabController, choice: Importable): Step {
  if (lab.shows("checkpoints") || (holdsOnlyFacts(choice) && lab.shows("store"))) return lab.step;
  return lab.steps.findLast(({ controls }) => controls.includes("checkpoints")) ?? lab.step;
}

async function applyWork(lab: LabController, text: string): Promise<void> {
  const earlier = lab.work.pack();
  await replaceWork(lab, parseWork(text));
  lab.messages.close();
  lab.messages.notify({
    text: textsOf(lab)("import.openedWork"),
    undo: () => replaceWork(lab, earlier),
  });
}

/** Continues with the imported data as a new branch, and offers to undo that. */
export async function applyImport(lab: LabController, choice: Importable): Promise<void> {
  if (choice.kind === "work") return applyWork(lab, choice.text);
  const from = lab.step;
  const step = stepFor(lab, choice);
  if (step !== from && !(await lab.open(step))) return;
  const { agent, warnings } = openImport(lab.core, choice, lab.agent);
  const source = excerpt(choice.title || choice.format, 100);
  agent.note("opened", source);
  if (choice.kind === "checkpoint") agent.note("did", "resume");
  const left = lab.replaceAgent(agent);
  const { journal } = lab.work.progress;
  const events = agent.journal.length;

  const undo = async () => {
    lab.switchTo(left);
    // If the student has since worked on it, it stays among the branches.
    if (agent.journal.length === events) lab.work.discard(journal);
    if (step === from) lab.save();
    else await lab.open(from);
  };
  const unforeseen = warnings.filter((warning) => !choice.warnings.includes(warning));
  lab.messages.close();
  lab.messages.notify({
    text: [textsOf(lab)("import.opened", { source }), ...unforeseen].join(" "),
    undo,
  });
}
