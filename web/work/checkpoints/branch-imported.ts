import { openImport } from "../../../lib/transfer/open-import.js";
import type { LabController } from "../../controller/controller.js";
import { replace } from "../../controller/replacement.js";
import { textsOf } from "./checkpoint-element.js";

/** Branches before the exchange that holds `turn`, where the journal has no record of that exchange. */
export function branchBeforeImported(lab: LabController, turn: number): void {
  const turns = lab.agent.shortTerm.turns(0, turn);
  const start = turns.findLastIndex(({ role }) => role === "user");
  const messages = turns
    .slice(0, start < 0 ? turn : start)
    .map(({ role, content, toolCalls, toolCallId }) => ({ role, content, toolCalls, toolCallId }));
  const earlier = { kind: "conversation" as const, format: "", messages, warnings: [] };
  const change = () => {
    const { agent } = openImport(lab.core, earlier, lab.agent);
    // Going through a checkpoint keeps the rest of the conversation out of the new journal.
    lab.replaceAgent(lab.core.MemoryAgent.loadState(agent.saveState()));
    agent.dispose();
    return textsOf(lab)("branches.made");
  };
  void replace(lab, { change });
}
