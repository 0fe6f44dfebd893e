import { html } from "lit";
import { noted } from "../../../lib/lesson/goals.js";
import type { Memory } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import type { Notice } from "../../kit/messages.js";
import strings from "../../kit/strings/memories.js";
import { type StoredText, storedTexts } from "../../work/stored/stored-texts.js";

/** Looking through every stored text for more than this many memories would stall the page. */
const mostTraced = 50;
const mostNamed = 3;

/** The keys, times, counts and ids of stored JSON. An age of 30 must not be found in "09:30". */
const bookkeeping =
  /"(?:time|expires|changed|id|type|role|kind|format)":\s*"[^"]*"|"\w+":\s*[\d.]*/g;

type Holds = (text: string) => boolean;

/** The parts of the open agent that hold the words. `edited` is a memory that does not count. */
function placesInAgent(lab: LabController, holds: Holds, edited?: string): string[] {
  const t = lab.translator(strings);
  const { journal, longTerm, files, settings } = lab.agent;
  const anyHolds = (texts: string[]) => holds(texts.join("\n"));
  const conversations = journal.conversations().flatMap((turns, index, all) => {
    if (!anyHolds(turns.map(({ content }) => content))) return [];
    return t(index + 1 === all.length ? "holder.present" : "holder.earlier", { number: index + 1 });
  });
  const stored = longTerm.list({ status: "all" }).filter(({ id }) => id !== edited);
  const memories = (isWanted: (memory: Memory) => boolean) =>
    anyHolds(stored.filter(isWanted).map(({ text, outcome = "" }) => `${text} ${outcome}`));
  const isOwn = ({ userId = "" }: Memory) => userId === (settings.userId ?? "");
  const isReply = ({ speaker }: Memory) => speaker === "assistant";
  const others = {
    "holder.reply": memories((memory) => isOwn(memory) && isReply(memory)),
    "holder.memory": memories((memory) => isOwn(memory) && !isReply(memory)),
    "holder.otherUser": memories((memory) => !isOwn(memory)),
    "holder.queries": anyHolds(noted(lab.agent, "recall")),
    "holder.instructions": holds(settings.instructions),
  };
  return [
    ...conversations,
    ...(Object.keys(others) as (keyof typeof others)[]).flatMap((key) =>
      others[key] ? t(key) : [],
    ),
    ...files
      .list()
      .flatMap(({ path, text = "" }) => (holds(text) ? t("holder.file", { path }) : [])),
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
function holdersOf(lab: LabController, erased: Memory[], edited?: string): string[] {
  const holds: Holds = (text) => lab.core.mentions(text, erased);
  const inAgent = placesInAgent(lab, holds, edited);
  // The open journal is named only for what its parts do not show, such as a deleted file.
  const editedText = lab.agent.longTerm.list({ status: "all" }).find(({ id }) => id === edited);
  const isExplained = inAgent.length > 0 || holds(editedText?.text ?? "");
  const elsewhere = storedTexts(lab)
    .filter(
      (one) => !isExplained || !("journal" in one) || one.journal !== lab.work.progress.journal,
    )
    .filter(({ text }) => holds(text.replace(bookkeeping, " ")))
    .map((stored) => nameOf(lab, stored));
  return [...new Set([...inAgent, ...elsewhere])];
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
export function whereStillHeld(lab: LabController, forgotten: Memory[]): Notice | undefined {
  if (forgotten.length > mostTraced) return { text: lab.translator(strings)("holder.many") };
  const places = holdersOf(lab, forgotten);
  return places.length > 0 ? naming(lab, "holder.some", places) : undefined;
}

/** The same for the words that a memory had before an edit. */
export function whereOldWordsAre(lab: LabController, before: Memory): Notice | undefined {
  const places = holdersOf(lab, [before], before.id);
  return places.length > 0 ? naming(lab, "holder.old", places) : undefined;
}

/** Adds those places, if there are any, to the notice of a deletion that is still on show. */
export function nameHolders(lab: LabController, notice: Notice, forgotten: Memory[]): void {
  const held = whereStillHeld(lab, forgotten);
  if (lab.messages.notice !== notice || !held) return;
  lab.messages.notify({ ...notice, ...held, text: `${notice.text} ${held.text}` });
}
