/** A message such as "Forget where I work" erases memories, which the page treats like a Delete. */
import { using } from "../../../lib/lesson/using.js";
import type { Memory } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import { copyOfFacts } from "../../controller/kept-facts.js";
import { reportDeletion } from "../../controller/plugins.js";
import { replace } from "../../controller/replacement.js";
import { excerpt } from "../../kit/excerpt.js";
import strings from "../../kit/strings/chat.js";

const mostQuoted = 3;

/** Erasing rewrites the journal, so the earlier text has to be taken beforehand. */
function snapshotOf({ work, agent: { journal } }: LabController) {
  const packed = work.pack();
  const text = packed.journals[work.progress.journal] ?? journal.text();
  return { packed, text, revision: journal.revision };
}

function erasedSince(lab: LabController, { text, revision }: ReturnType<typeof snapshotOf>) {
  const { journal, longTerm } = lab.agent;
  if (journal.revision === revision) return [];
  const left = new Set(longTerm.list({ status: "all" }).map(({ id }) => id));
  return using(lab.core.MemoryAgent.replay(text), (earlier) =>
    earlier.longTerm.list({ status: "all" }).filter(({ id }) => !left.has(id)),
  );
}

function sentencesOn(lab: LabController, erased: Memory[]): string {
  const t = lab.translator(strings);
  const quoted = erased
    .slice(0, mostQuoted)
    .map(({ text }) => `“${excerpt(text, 60)}”`)
    .join(", ");
  const count = erased.length - mostQuoted;
  const texts = count > 0 ? t("chat.erasedMore", { texts: quoted, count }) : quoted;
  return `${t("chat.erased", { texts, count: erased.length })} ${t("chat.undoErased")}`;
}

/** Call this before an exchange, and call its result once the reply has been written. */
export function watchErasures(lab: LabController): () => Promise<void> {
  const { agent, conversation } = lab;
  const { pending } = conversation;
  const turns = agent.shortTerm.length;
  let before = snapshotOf(lab);
  // The student may change their work while a live model answers, and Undo must not take that back.
  const follow = () => {
    if (conversation.pending === pending && agent.shortTerm.length === turns)
      before = snapshotOf(lab);
    else lab.removeEventListener("work", follow);
  };
  lab.addEventListener("work", follow);

  return async () => {
    const erased = erasedSince(lab, before);
    if (erased.length === 0) return;
    const kept = copyOfFacts(lab, erased);
    await replace(lab, { before: before.packed, kept, change: () => sentencesOn(lab, erased) });
    if (lab.messages.notice) reportDeletion(lab, erased, lab.messages.notice);
  };
}
