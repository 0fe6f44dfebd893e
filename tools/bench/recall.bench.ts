/**
 * Speed and memory at 100,000 memories. MEMORY_LAB_SET may name a labelled set, for real text, and
 * MEMORY_LAB_SHAPE one way to store the texts.
 */
import { readSet } from "../../cli/read-set.js";
import { loadCore } from "../../wasm/api/index.js";
import { generatedCorpus, repeatedCorpus } from "./recall/corpus.js";
import { benchKeyword, type Shape, shapes } from "./recall/keyword.js";
import { benchVectors } from "./recall/vectors.js";

const size = 100_000;

export default async function (): Promise<void> {
  const { MEMORY_LAB_SET: folder, MEMORY_LAB_SHAPE: asked } = process.env;
  const known = Object.keys(shapes) as Shape[];
  const chosen = known.filter((shape) => !asked || shape === asked);
  if (chosen.length === 0) {
    throw new Error(`There is no shape "${asked}". Choose from: ${known.join(", ")}.`);
  }
  const corpus = folder
    ? repeatedCorpus(readSet(await loadCore(), folder), size)
    : generatedCorpus(size);
  await benchKeyword(corpus, chosen);
  if (!folder && !asked) await benchVectors(size);
}
