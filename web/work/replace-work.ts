/** Work that comes from outside this browser's storage: a link, or an LMS. */
import * as v from "valibot";
import type { PackedWork } from "../../lib/lesson/record.js";
import { parseJson } from "../../lib/transfer/base/json-text.js";
import { Refusal } from "../../lib/transfer/base/limits.js";
import type { LabController } from "../controller/controller.js";
import strings from "../kit/strings/embed.js";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const moment = { journal: v.string(), offset: count };

const step = v.looseObject({
  journal: v.string(),
  met: v.array(v.nullable(v.looseObject({ ...moment, time: v.string() }))),
  hints: count,
  shown: v.boolean(),
  prediction: v.optional(count),
  written: v.optional(v.string()),
  code: v.optional(v.string()),
});

export const packedWork = v.object({
  record: v.looseObject({
    lab: v.string(),
    labVersion: count,
    changed: v.string(),
    open: v.string(),
    steps: v.record(v.string(), step),
    journals: v.record(
      v.string(),
      v.looseObject({ step: v.string(), parent: v.optional(v.object(moment)) }),
    ),
    answers: v.array(v.nullable(count)),
  }),
  journals: v.record(v.string(), v.string()),
});

export function parseWork(text: string): PackedWork {
  const result = v.safeParse(packedWork, parseJson(text));
  if (result.success) return result.output;
  throw new Refusal(
    "damaged",
    `The work is damaged at ${v.getDotPath(result.issues[0]) ?? "its start"}.`,
  );
}

/** Puts this work in place of the present and saves it. If it does not replay, nothing changes. */
export async function replaceWork(lab: LabController, work: PackedWork): Promise<void> {
  if (work.record.lab !== lab.lesson.id) throw new Error(lab.translator(strings)("embed.otherLab"));
  const ids = Object.keys(work.record.journals);
  for (const id of ids) lab.core.MemoryAgent.replay(work.journals[id] ?? "").dispose();
  await lab.load(work);
  // Only a journal that has been replayed is written to storage.
  for (const id of ids) lab.work.journals.agent(id);
  lab.save();
}
