import type { LabController } from "../../controller/controller.js";
import { replace } from "../../controller/replacement.js";
import strings from "../../kit/strings/chat.js";

/** A new agent carries on from just before the exchange that holds `turn`. */
export function branchBefore(lab: LabController, turn: number): void {
  const offset = lab.agent.journal.offsetBefore(turn);
  if (offset === undefined) return;
  const { journal } = lab.work.progress;
  const change = () => {
    lab.replaceAgent(lab.agent.branch(offset), { parent: { journal, offset } });
    return lab.translator(strings)("chat.branched");
  };
  void replace(lab, { change });
}
