import { longText } from "../../../lib/lesson/journal-text.js";
import type { Message } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import { withProgress } from "../../controller/with-progress.js";
import { firstTurnsJob, questionsJob } from "../../jobs/comparing.js";
import type { Task } from "../../jobs/task.js";
import strings from "../../kit/strings/compare.js";
import { type Conversation, syntheticConversation } from "./synthetic-conversation.js";
import { weekendConversation } from "./weekend-conversation.js";

export const mostTurns = 1000;

export type Loaded = Conversation & { isCut?: boolean; warnings?: string[] };

interface Read {
  all: Message[];
  warnings?: string[];
}

/** Every approach goes through the whole conversation, so it is long sooner than other texts. */
const longConversation = longText / 10;

/** A conversation on offer. Its questions are made when it is chosen. */
export interface Source {
  title: string;
  tokenBudget: number;
  isLong?: boolean;
  load(task: Task): Loaded | Promise<Loaded>;
}

function sourceOf(
  lab: LabController,
  title: string,
  characters: number,
  read: (task: Task) => Read | Promise<Read>,
): Source {
  return {
    title,
    tokenBudget: lab.agent.settings.tokenBudget,
    isLong: characters > longConversation,
    async load(task) {
      const { all, warnings } = await read(task);
      const turns = all.slice(0, mostTurns);
      const questions = await task.run(questionsJob, turns);
      return { turns, questions, isCut: all.length > turns.length, warnings };
    },
  };
}

export function ownSources(lab: LabController): Source[] {
  const t = lab.translator(strings);
  const { shortTerm } = lab.agent;
  const sample = {
    title: t("trial.sample"),
    tokenBudget: 150,
    load: () => syntheticConversation(3, 30, 10),
  };
  const realistic = { title: t("trial.realistic"), tokenBudget: 150, load: weekendConversation };
  const all = shortTerm.turns(0, mostTurns + 1);
  const characters = all.reduce((sum, { content }) => sum + content.length, 0);
  const mine = sourceOf(lab, t("trial.mine"), characters, () => ({ all }));
  return shortTerm.length > 0 ? [sample, realistic, mine] : [sample, realistic];
}

/** The conversations in any file that the page can import. */
export async function sourcesIn(lab: LabController, file: File): Promise<Source[]> {
  const { choices, warnings: aboutFile } = await withProgress(
    lab,
    "import.reading",
    file.size > longConversation,
    async (task) => {
      const { readFilesJob } = await import("../../jobs/reading-files.js");
      return task.run(readFilesJob, [file]);
    },
  );
  const sources = choices
    .filter(({ kind }) => kind !== "facts" && kind !== "store")
    .map((choice) =>
      sourceOf(lab, choice.title ?? file.name, choice.text.length, async (task) => {
        const { all, warnings } = await task.run(firstTurnsJob, choice, mostTurns + 1);
        return { all, warnings: [...aboutFile, ...warnings] };
      }),
    );
  if (sources.length === 0) throw new Error(lab.translator(strings)("trial.noTurns"));
  return sources;
}
