import type { Memory, NewMemory } from "../../wasm/api/types.js";
import { excerpt } from "../kit/excerpt.js";
import strings from "../kit/strings/store.js";
import type { LabController } from "./controller.js";
import type { Replacement } from "./replacement.js";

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
