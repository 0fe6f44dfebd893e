import type { Memory } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import { copyOfFacts } from "../../controller/kept-facts.js";
import { reportDeletion } from "../../controller/plugins.js";
import { replace } from "../../controller/replacement.js";
import { excerpt } from "../../kit/excerpt.js";
import strings from "../../kit/strings/store.js";

export async function deleteFact(
  lab: LabController,
  fact: Memory,
  afterUndo?: () => unknown,
): Promise<void> {
  const t = lab.translator(strings);
  const going = lab.agent.longTerm.wouldForget([fact.id]);
  const slots = { text: excerpt(fact.text, 100), count: going.length, step: lab.step.title };
  const isDeleted = await replace(lab, {
    kept: copyOfFacts(lab, going, fact),
    change() {
      lab.agent.longTerm.forget(fact.id);
      lab.act();
      return t(going.length > 1 ? "store.deletedMany" : "store.deleted", slots);
    },
  });
  const { notice } = lab.messages;
  if (!isDeleted || !notice) return;
  const { undo } = notice;
  notice.undo = async () => {
    await undo?.();
    await afterUndo?.();
  };
  reportDeletion(lab, [fact], notice);
}
