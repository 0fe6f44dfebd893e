/** Other search libraries, each set up in the way that measured best. */
import { create, insertMultiple, search } from "@orama/orama";
import { stemmer } from "@orama/stemmers/english";
import MiniSearch from "minisearch";
import type { LabelledConversation } from "../../../lib/lesson/evaluation/conversation.js";
import { type Answer, meanRecall } from "../../../lib/lesson/evaluation/evidence-recall.js";
import type { LongTermMemory } from "../../../wasm/api/types.js";

type Found = { id: string }[];
type Tokenize = (text: string) => string[];
type Peer = (
  documents: { id: string; text: string }[],
  tokenize: Tokenize,
) => Promise<(query: string, limit: number) => Found | Promise<Found>>;

export const peers: Record<string, Peer> = {
  async Orama(documents, stemsOf) {
    // Orama takes each word of a query as a prefix. A mark at the end makes it a whole word.
    const tokenize = (text: string) => [...new Set(stemsOf(text))].map((stem) => `${stem}_`);
    const tokenizer = { language: "english", normalizationCache: new Map(), tokenize };
    const index = create({ schema: { text: "string" } as const, components: { tokenizer } });
    await insertMultiple(index, documents);
    const relevance = { k: 1.2, b: 0, d: 0.5 };
    return async (term, limit) => (await search(index, { term, limit, relevance })).hits;
  },
  async MiniSearch(documents, tokenize) {
    const index = new MiniSearch({ fields: ["text"], tokenize });
    await index.addAllAsync(documents, { chunkSize: documents.length });
    return (query) => index.search(query);
  },
};

/** Stems, without the words that the store leaves out of a query. */
export function stemsBy(store: LongTermMemory): Tokenize {
  const known = new Map<string, string[]>();
  const stemsOf = (word: string) => {
    if (!known.has(word)) known.set(word, store.explain(word).words.map(stemmer));
    return known.get(word)!;
  };
  return (text) => (text.match(/[\p{L}\p{N}]+/gu) ?? []).flatMap(stemsOf);
}

export async function peerRecall(
  peer: Peer,
  tokenize: Tokenize,
  set: LabelledConversation[],
  ks: number[],
) {
  const answers: Answer[] = [];
  for (const { turns, questions } of set) {
    const documents = turns.map(({ id, speaker, text }) => ({
      id,
      text: speaker ? `${speaker}: ${text}` : text,
    }));
    const ask = await peer(documents, tokenize);
    for (const { text, evidence } of questions) {
      const found = await ask(text, Math.max(...ks));
      answers.push({ evidence: new Set(evidence), recalled: found.map(({ id }) => [id]) });
    }
  }
  return meanRecall(answers, ks);
}
