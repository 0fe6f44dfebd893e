import type { Memory } from "../../../wasm/api/types.js";
import { stateFile } from "../live/state-file.js";
import { checkpointsOf } from "../../work/checkpoints/save-checkpoint.js";
import type { LabController } from "../../controller/controller.js";
import type { Notice } from "../../kit/messages.js";
import strings from "../../kit/strings/memories.js";

/** The places outside the store that still hold the words of forgotten memories. */
function holdersOf(lab: LabController, forgotten: Memory[]): string[] {
  const t = lab.translator(strings);
  const holds = (text: string) => lab.core.mentions(text, forgotten);
  const { record, journals, progress } = lab.work;

  const conversations = lab.agent.journal
    .conversations()
    .map((turns, index) => ({ turns, number: index + 1 }));
  const here = conversations
    .filter(({ turns }) => holds(turns.map(({ content }) => content).join("\n")))
    .map(({ number }) =>
      number === conversations.length ? t("holder.present") : t("holder.earlier", { number }),
    );
  const elsewhere = Object.entries(record.journals)
    .filter(([id]) => id !== progress.journal && holds(journals.text(id)))
    .map(([, { step }]) => {
      const title = lab.steps.find(({ id }) => id === step)?.title ?? step;
      return step === lab.step.id ? t("holder.branch") : t("holder.step", { title });
    });
  const saved = checkpointsOf(lab)
    .list()
    .filter(({ checkpoint }) => holds(checkpoint))
    .map(({ name }) => t("holder.checkpoint", { name }));
  const files = [
    ...lab.agent.files.list(),
    { path: stateFile, text: lab.saved.readItem(stateFile) },
  ]
    .filter(({ text = "" }) => holds(text))
    .map(({ path }) => t("holder.file", { path }));
  return [...new Set([...here, ...elsewhere, ...saved, ...files])];
}

/** A sentence on where the words can still be read. */
export function whereStillHeld(lab: LabController, forgotten: Memory[]): string {
  const t = lab.translator(strings);
  const places = holdersOf(lab, forgotten);
  return places.length > 0 ? t("holder.some", { places: places.join("; ") }) : t("holder.none");
}

/** Adds those places, if there are any, to the notice of a deletion that is still on show. */
export function nameHolders(lab: LabController, notice: Notice, forgotten: Memory): void {
  const places = holdersOf(lab, [forgotten]).join("; ");
  if (lab.messages.notice !== notice || places === "") return;
  const more = lab.translator(strings)("holder.some", { places });
  lab.messages.notify({ ...notice, text: `${notice.text} ${more}` });
}
