/** Speed and memory at 100,000 memories. MEMORY_LAB_SET may name a labelled set, for real text. */
import { readSet } from "../../cli/read-set.js";
import { loadCore } from "../../wasm/api/index.js";
import { generatedCorpus, repeatedCorpus } from "./recall/corpus.js";
import { benchKeyword } from "./recall/keyword.js";
import { benchVectors } from "./recall/vectors.js";

const size = 100_000;

export default async function (): Promise<void> {
  const folder = process.env.MEMORY_LAB_SET;
  const corpus = folder
    ? repeatedCorpus(readSet(await loadCore(), folder), size)
    : generatedCorpus(size);
  await benchKeyword(corpus, "note");
  await benchKeyword(corpus, "episode");
  await benchVectors(size);
}
