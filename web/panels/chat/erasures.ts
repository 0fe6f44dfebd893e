/** A message such as "Forget where I work" erases memories, which the page treats like a Delete. */
import { longText } from "../../../lib/lesson/journal-text.js";
import type { Memory } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import { copyOfFacts } from "../../controller/kept-facts.js";
import { reportDeletion } from "../../controller/plugins.js";
import { replace } from "../../controller/replacement.js";
import { withProgress } from "../../controller/with-progress.js";
import { erasedJob } from "../../jobs/tracing.js";
import { excerpt } from "../../kit/excerpt.js";
import strings from "../../kit/strings/chat.js";

const mostQuoted = 3;

/**
 * Erasing rewrites the journal, so the earlier text has to be taken beforehand. It is already in
 * memory, because autosave holds the same text. */
function snapshotOf({ work, agent: { journal } }: LabController) {
  const packed = work.pack();
  const text = packed.journals[work.progress.journal] ?? journal.text();
  return { packed, text, revision: journal.revision };
}

async function erasedSince(lab: LabController, { text, revision }: ReturnType<typeof snapshotOf>) {
  const { agent } = lab;
  if (agent.journal.revision === revision) return [];
  try {
    return await withProgress(lab, "task.tracing", text.length > longText, (task) =>
      task.run(erasedJob, text, agent),
    );
  } catch (error) {
    lab.messages.fail(error);
    return [];
  }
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
    const erased = await erasedSince(lab, before);
    if (erased.length === 0) return;
    const kept = copyOfFacts(lab, erased);
    await replace(lab, { before: before.packed, kept, change: () => sentencesOn(lab, erased) });
    if (lab.messages.notice) reportDeletion(lab, erased, lab.messages.notice);
  };
}
