import { html } from "lit";
import { longText } from "../../../lib/lesson/journal-text.js";
import type { Memory } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import { withProgress } from "../../controller/with-progress.js";
import { traceInAgentJob, traceInTextsJob } from "../../jobs/tracing.js";
import type { Notice } from "../../kit/messages.js";
import strings from "../../kit/strings/memories.js";
import { type StoredText, storedTexts } from "../../work/stored/stored-texts.js";

/** Looking through every stored text for more than this many memories would take too long. */
const mostTraced = 50;
const mostNamed = 3;

type InAgent = Awaited<ReturnType<typeof traceInAgentJob.run>>;

function placesInAgent(lab: LabController, { conversations, parts, paths }: InAgent): string[] {
  const t = lab.translator(strings);
  return [
    ...conversations.flatMap((holds, at, all) =>
      holds
        ? t(at + 1 === all.length ? "holder.present" : "holder.earlier", { number: at + 1 })
        : [],
    ),
    ...(Object.keys(parts) as (keyof typeof parts)[]).flatMap((part) =>
      parts[part] ? t(`holder.${part}`) : [],
    ),
    ...paths.map((path) => t("holder.file", { path })),
  ];
}

function nameOf(lab: LabController, stored: StoredText): string {
  const t = lab.translator(strings);
  const titleOf = (step: string) => lab.steps.find(({ id }) => id === step)?.title ?? step;
  switch (stored.kind) {
    case "journal":
      if (stored.journal === lab.work.progress.journal) return t("holder.history");
      if (stored.step === lab.step.id) return t("holder.branch");
      return t("holder.step", { title: titleOf(stored.step) });
    case "code":
    case "answer":
      return t(`holder.${stored.kind}`, { title: titleOf(stored.step) });
    case "draft":
      return stored.step ? t("holder.draft", { title: titleOf(stored.step) }) : t("holder.unsent");
    case "item":
      return t("holder.file", { path: stored.name });
    case "checkpoint":
    case "kept":
      return t(`holder.${stored.kind}`, { name: stored.name });
    case "otherLab":
      return t("holder.otherLab", { lab: stored.lab });
    default:
      return t(`holder.${stored.kind}`);
  }
}

/** The places in this browser that still hold the words of forgotten or edited memories. */
function holdersOf(lab: LabController, erased: Memory[], edited?: string): Promise<string[]> {
  const { agent, work } = lab;
  const all = storedTexts(lab);
  const isOpenJournal = (one: StoredText) =>
    "journal" in one && one.journal === work.progress.journal;
  const isLong = all.reduce((sum, { text }) => sum + text.length, 0) > 5 * longText;
  return withProgress(lab, "task.tracing", isLong, async (task) => {
    const found = await task.run(traceInAgentJob, agent, erased, edited);
    const inAgent = placesInAgent(lab, found);
    // The open journal is named only for what its parts do not show, such as a deleted file.
    const stored =
      inAgent.length > 0 || found.inEdited ? all.filter((one) => !isOpenJournal(one)) : all;
    const holds = await task.run(
      traceInTextsJob,
      stored.map(({ text }) => text),
      erased,
    );
    const elsewhere = stored.filter((_, at) => holds[at]).map((one) => nameOf(lab, one));
    return [...new Set([...inAgent, ...elsewhere])];
  });
}

/** A sentence names a few places. If there are more, it counts them, and a list that folds out has all. */
function naming(lab: LabController, key: "holder.some" | "holder.old", all: string[]): Notice {
  const t = lab.translator(strings);
  if (all.length <= mostNamed + 1) return { text: t(key, { places: all.join("; ") }) };
  const rest = t("holder.more", { count: all.length - mostNamed });
  return {
    text: t(key, { places: [...all.slice(0, mostNamed), rest].join("; ") }),
    details: html`<details>
      <summary>${t("holder.all", { count: all.length })}</summary>
      <ul tabindex="0" .style=${"max-height: 8em; overflow-y: auto"}>
        ${all.map((place) => html`<li>${place}</li>`)}
      </ul>
    </details>`,
  };
}

/** Where the words can still be read. It is absent if they are nowhere. */
export async function whereStillHeld(
  lab: LabController,
  forgotten: Memory[],
): Promise<Notice | undefined> {
  if (forgotten.length > mostTraced) return { text: lab.translator(strings)("holder.many") };
  const places = await holdersOf(lab, forgotten);
  return places.length > 0 ? naming(lab, "holder.some", places) : undefined;
}

/** The same for the words that a memory had before an edit. */
export async function whereOldWordsAre(
  lab: LabController,
  before: Memory,
): Promise<Notice | undefined> {
  const places = await holdersOf(lab, [before], before.id);
  return places.length > 0 ? naming(lab, "holder.old", places) : undefined;
}

/** Adds those places, if there are any, to the notice of a deletion that is still on show. */
export async function nameHolders(
  lab: LabController,
  notice: Notice,
  forgotten: Memory[],
): Promise<void> {
  const held = await whereStillHeld(lab, forgotten);
  if (lab.messages.notice !== notice || !held) return;
  lab.messages.notify({ ...notice, ...held, text: `${notice.text} ${held.text}` });
}
