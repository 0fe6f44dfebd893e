import type { Memory, NewMemory } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import { reportDeletion } from "../../controller/plugins.js";
import { replace } from "../../controller/replacement.js";
import { excerpt } from "../../kit/excerpt.js";
import strings from "../../kit/strings/store.js";

/** The store gives a restored memory a new id, and curates it again. */
function asNew(memory: Memory): NewMemory {
  const copy = { ...memory };
  for (const field of ["id", "derivedFrom", "retired"]) Reflect.deleteProperty(copy, field);
  return copy;
}

export async function deleteFact(lab: LabController, fact: Memory): Promise<void> {
  const t = lab.translator(strings);
  const going = lab.agent.longTerm.wouldForget([fact.id]);
  const slots = { text: excerpt(fact.text, 100), count: going.length, step: lab.step.title };
  const memories = going.filter(({ retired }) => !retired).map(asNew);
  const isDeleted = await replace(lab, {
    kept: { name: t("store.kept", slots), removed: { kind: "facts", step: lab.step.id, memories } },
    change() {
      lab.agent.longTerm.forget(fact.id);
      lab.act();
      return t(going.length > 1 ? "store.deletedMany" : "store.deleted", slots);
    },
  });
  if (isDeleted && lab.messages.notice) reportDeletion(lab, fact, lab.messages.notice);
}
