import type { Memory, NewMemory } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import { reportDeletion } from "../../controller/plugins.js";
import { replace, type Replacement } from "../../controller/replacement.js";
import { excerpt } from "../../kit/excerpt.js";
import strings from "../../kit/strings/store.js";

/** The store gives a restored memory a new id, and curates it again. */
function asNew(memory: Memory): NewMemory {
  const copy = { ...memory };
  for (const field of ["id", "derivedFrom", "retired"]) Reflect.deleteProperty(copy, field);
  return copy;
}

/** The copy to keep of removed memories. It leaves out those that were only in the history. */
export function copyOfFacts(
  lab: LabController,
  removed: Memory[],
  namedAfter?: Memory,
): Replacement["kept"] {
  const memories = removed.filter(({ retired }) => !retired).map(asNew);
  if (!memories[0]) return undefined;
  const { id, title } = lab.step;
  const slots = {
    text: excerpt((namedAfter ?? memories[0]).text, 100),
    count: memories.length,
    step: title,
  };
  const name = lab.translator(strings)("store.kept", slots);
  return { name, removed: { kind: "facts", step: id, memories } };
}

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
