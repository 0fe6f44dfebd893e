/**
 * Evidence recall beside the peers, on the lab's own set or the one that MEMORY_LAB_SET names.
 * MEMORY_LAB_OUTPUTS names a file that keeps the models' outputs between runs.
 */
import { readSet } from "../../cli/read-set.js";
import { evidenceRecall, type MeanRecall } from "../../lib/lesson/evaluation/evidence-recall.js";
import { loadCore } from "../../wasm/api/index.js";
import { needsVectors } from "../../wasm/api/recall/needs-vectors.js";
import { recallMethods } from "../../wasm/generated/constants.js";
import { loadEmbedder, loadReranker } from "../../lib/models/meaning/index.js";
import { header, row } from "./figures.js";
import { ModelOutputs } from "./recall-quality/model-outputs.js";
import { peerRecall, peers, stemsBy } from "./recall-quality/peers.js";

const ks = [5, 10];

const show = (name: string, { recallAt }: MeanRecall) =>
  row(name, ...ks.map((k) => recallAt[k]!.toFixed(3)));

const goWithout = (error: Error) => void console.log(`${error.message}\n`);

export default async function (): Promise<void> {
  const core = await loadCore();
  const set = readSet(core, process.env.MEMORY_LAB_SET ?? "lab/recall/set");
  const outputs = new ModelOutputs(process.env.MEMORY_LAB_OUTPUTS);
  const embedder = await loadEmbedder().then((model) => outputs.embedder(model), goWithout);
  const reranker = await loadReranker().then((model) => outputs.reranker(model), goWithout);

  header("System", ...ks.map((k) => `Recall@${k}`));
  const tokenize = stemsBy(new core.LongTermMemory());
  for (const [name, peer] of Object.entries(peers)) {
    show(name, await peerRecall(peer, tokenize, set, ks));
  }
  for (const method of recallMethods.filter((method) => embedder ?? !needsVectors(method))) {
    show(method, await evidenceRecall(core, set, { method, ks, embedder }));
  }
  if (!embedder || !reranker) return;
  const best = await evidenceRecall(core, set, { method: "hybrid", ks, embedder, reranker });
  show("hybrid, reranked", best);
}
