/** Evidence recall beside the peers, on the lab's own set or the one that MEMORY_LAB_SET names. */
import { create, insertMultiple, search } from "@orama/orama";
import { stemmer } from "@orama/stemmers/english";
import { stopwords } from "@orama/stopwords/english";
import MiniSearch from "minisearch";
import { readSet } from "../../cli/read-set.js";
import type { LabelledConversation } from "../../lesson/evaluation/conversation.js";
import {
  type Answer,
  evidenceRecall,
  type MeanRecall,
  meanRecall,
} from "../../lesson/evaluation/evidence-recall.js";
import { loadCore } from "../../wasm/api/index.js";
import { methods, needsVectors } from "../../wasm/api/recall/methods.js";
import { loadEmbedder } from "../../web/meaning/index.js";
import { header, row } from "./figures.js";

const ks = [5, 10];

type Found = { id: string }[];
type Peer = (
  documents: { id: string; text: string }[],
) => Promise<(query: string) => Found | Promise<Found>>;

const peers: Record<string, Peer> = {
  async Orama(documents) {
    const tokenizer = { stemming: true, stemmer, stopWords: stopwords };
    const index = create({ schema: { text: "string" } as const, components: { tokenizer } });
    await insertMultiple(index, documents);
    return async (term) => (await search(index, { term, limit: 10 })).hits;
  },
  async MiniSearch(documents) {
    const processTerm = (term: string) =>
      stopwords.includes(term.toLowerCase()) ? null : stemmer(term.toLowerCase());
    const index = new MiniSearch({ fields: ["text"], processTerm });
    await index.addAllAsync(documents, { chunkSize: documents.length });
    return (query) => index.search(query);
  },
};

async function peerRecall(peer: Peer, set: LabelledConversation[]): Promise<MeanRecall> {
  const answers: Answer[] = [];
  for (const { turns, questions } of set) {
    const ask = await peer(
      turns.map(({ id, speaker, text }) => ({ id, text: `${speaker}: ${text}` })),
    );
    for (const { text, evidence } of questions) {
      answers.push({
        evidence: new Set(evidence),
        recalled: (await ask(text)).map(({ id }) => id),
      });
    }
  }
  return meanRecall(answers, ks);
}

export default async function (): Promise<void> {
  const set = readSet(process.env.MEMORY_LAB_SET ?? "lab/recall/set");
  const show = (name: string, { recallAt }: MeanRecall) =>
    row(name, ...ks.map((k) => recallAt[k]!.toFixed(3)));
  const core = await loadCore();
  const embedder = await loadEmbedder().catch(
    (error: Error) => void console.log(`${error.message}\n`),
  );
  header("System", ...ks.map((k) => `Recall@${k}`));
  for (const [name, peer] of Object.entries(peers)) show(name, await peerRecall(peer, set));
  for (const method of methods.filter((method) => embedder ?? !needsVectors(method))) {
    show(method, await evidenceRecall(core, set, { method, ks, embedder }));
  }
}
