import { openImport } from "../../../lib/transfer/open-import.js";
import type { LabController } from "../../controller/controller.js";
import { textsOf } from "./checkpoint-element.js";

export interface Branch {
  id: string;
  name: string;
}

/** The journals of the open step, oldest first. */
export function branchesOf(lab: LabController): Branch[] {
  const { journals } = lab.work.record;
  return Object.keys(journals)
    .filter((id) => journals[id]?.step === lab.step.id)
    .map((id, at) => ({ id, name: textsOf(lab)("branches.name", { number: at + 1 }) }));
}

/** Branches before the exchange that holds `turn`, where the journal has no record of that exchange. */
export function branchBeforeImported(lab: LabController, turn: number): void {
  const turns = lab.agent.shortTerm.turns(0, turn);
  const start = turns.findLastIndex(({ role }) => role === "user");
  const messages = turns
    .slice(0, start < 0 ? turn : start)
    .map(({ role, content, toolCalls, toolCallId }) => ({ role, content, toolCalls, toolCallId }));
  const earlier = { kind: "conversation" as const, format: "", messages, warnings: [] };
  const { agent } = openImport(lab.core, earlier, lab.agent);
  // Going through a checkpoint keeps the rest of the conversation out of the new journal.
  const left = lab.replaceAgent(lab.core.MemoryAgent.loadState(agent.saveState()));
  agent.dispose();
  lab.messages.notify({ text: textsOf(lab)("branches.made"), undo: () => lab.switchTo(left) });
}
