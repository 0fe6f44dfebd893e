import { sentenceOf } from "../../../wasm/api/error.js";
import type { Core, LongTermMemory, RecallMethod, SearchModels } from "../../../wasm/api/types.js";
import type { LabelledConversation } from "./conversation.js";

export interface Measure extends SearchModels {
  method: RecallMethod;
  /** How many turns a question may recall. Each number gets its own score. */
  ks: number[];
}

export interface MeanRecall {
  questions: number;
  /** By k: the share of a question's evidence among the best k turns, averaged over questions. */
  recallAt: Record<number, number>;
}

export interface EvidenceRecall extends MeanRecall {
  categories: Record<string, MeanRecall>;
}

export interface Answer {
  category?: string | null;
  evidence: Set<string>;
  /** For each hit, best first, the ids of the turns that it stands for. Identical turns are one hit. */
  recalled: string[][];
}

function rememberEpisodes(store: LongTermMemory, turns: LabelledConversation["turns"]): string[] {
  try {
    return store.rememberAll(
      turns.map(({ text, session, time, speaker }) => ({
        text,
        kind: "episode",
        sessionId: session ?? undefined,
        time: time ?? "1970-01-01",
        speaker: speaker ?? undefined,
      })),
    );
  } catch (cause) {
    // The store names a bad item by its index, but the author of the file knows the turn's id.
    const [, index, problem] = /^memories\[(\d+)\]\.(.*)/s.exec(sentenceOf(cause)) ?? [];
    if (index === undefined) throw cause;
    throw new Error(`Turn ${turns[Number(index)]!.id}: ${problem}`, { cause });
  }
}

/** Stores the turns, and returns the ids of the turns that each memory stands for. */
export function rememberTurns(store: LongTermMemory, conversation: LabelledConversation) {
  const turns = conversation.turns.filter(({ text }) => text.trim());
  const turnIds = new Map<string, string[]>();
  rememberEpisodes(store, turns).forEach((memory, index) => {
    turnIds.set(memory, [...(turnIds.get(memory) ?? []), turns[index]!.id]);
  });
  return turnIds;
}

async function answer(core: Core, conversation: LabelledConversation, measure: Measure) {
  const { method, ks, embedder, reranker } = measure;
  const store = new core.LongTermMemory({ embedder, reranker });
  try {
    const turnIds = rememberTurns(store, conversation);
    const answers: Answer[] = [];
    for (const { text, evidence, category } of conversation.questions) {
      const hits = await store.search(text, { method, k: Math.max(...ks), rerank: !!reranker });
      const recalled = hits.map(({ id }) => turnIds.get(id) ?? []);
      answers.push({ category, evidence: new Set(evidence), recalled });
    }
    return answers;
  } finally {
    store.dispose();
  }
}

export function meanRecall(answers: Answer[], ks: number[]): MeanRecall {
  const share = ({ evidence, recalled }: Answer, k: number) =>
    recalled
      .slice(0, k)
      .flat()
      .filter((id) => evidence.has(id)).length / evidence.size;
  const mean = (k: number) => answers.reduce((sum, one) => sum + share(one, k), 0) / answers.length;
  return { questions: answers.length, recallAt: Object.fromEntries(ks.map((k) => [k, mean(k)])) };
}

/** Puts each conversation into an empty store, as episodes, and asks it each question. */
export async function evidenceRecall(
  core: Core,
  conversations: LabelledConversation[],
  measure: Measure,
): Promise<EvidenceRecall> {
  const answers: Answer[] = [];
  for (const conversation of conversations) {
    for (const one of await answer(core, conversation, measure)) answers.push(one);
  }
  const names = new Set(answers.flatMap(({ category }) => category ?? []));
  const within = (name: string) => answers.filter(({ category }) => category === name);
  return {
    ...meanRecall(answers, measure.ks),
    categories: Object.fromEntries(
      [...names].map((name) => [name, meanRecall(within(name), measure.ks)]),
    ),
  };
}
