/**
 * Fits the weights of `keyword` and `hybrid` to labelled sets, writes them into the core's source,
 * and prints recall@10 with and without cross-validation: `npm run fit-recall -- SET_FOLDER...`.
 * MEMORY_LAB_OUTPUTS names a file that keeps the embedder's outputs between runs.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { readSet } from "../../cli/read-set.js";
import { loadEmbedder } from "../../lib/models/meaning/index.js";
import { loadCore } from "../../wasm/api/index.js";
import { header, row } from "../bench/figures.js";
import { ModelOutputs } from "../bench/recall-quality/model-outputs.js";
import { candidatesIn } from "./candidates.js";
import { type Example, fitWeights, recallAt } from "./softmax-regression.js";

const source = new URL("../../core/long_term/index/scoring/linear_model.cpp", import.meta.url);
const weightLine = /(\{Feature::\w+, ScoreKind::\w+), [\d.]+F, [\d.]+F\}/g;

const folders = process.argv.slice(2);
if (folders.length === 0) {
  console.error("Name one or more folders of labelled conversations.");
  process.exit(1);
}

const core = await loadCore();
const sets = folders.map((folder) => ({ name: basename(folder), chats: readSet(core, folder) }));
const embedder = new ModelOutputs(process.env.MEMORY_LAB_OUTPUTS).embedder(await loadEmbedder());
const featureCount = readFileSync(source, "utf8").match(weightLine)!.length;

const mean = (values: number[]) =>
  (values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(3);

/** Gives the examples of each conversation of each set. */
async function examplesFor(method: "keyword" | "hybrid"): Promise<Example[][][]> {
  const examples: Example[][][] = [];
  for (const { chats } of sets) {
    const set: Example[][] = [];
    for (const chat of chats) set.push(await candidatesIn(core, chat, method, embedder));
    examples.push(set);
  }
  return examples;
}

async function fitAndReport(method: "keyword" | "hybrid"): Promise<number[]> {
  const examples = await examplesFor(method);
  const chats = examples.flat();
  const weights = fitWeights(chats.flat(), new Array<number>(featureCount).fill(0));
  const rounded = weights.map((weight) => Number(weight.toFixed(2)));

  for (const [index, set] of examples.entries()) {
    const heldOut = set.map((chat) => {
      const fromOthers = fitWeights(chats.filter((other) => other !== chat).flat(), weights);
      return chat.map((example) => recallAt(10, example, fromOthers));
    });
    const fitted = set.flat().map((example) => recallAt(10, example, rounded));
    row(
      method,
      sets[index]!.name,
      mean(fitted),
      mean(heldOut.flat()),
      heldOut.map(mean).join(", "),
    );
  }
  return rounded;
}

header("Method", "Set", "Fitted", "Cross-validated", "Cross-validated, by conversation");
const methods = [await fitAndReport("keyword"), await fitAndReport("hybrid")];

let feature = 0;
const rewritten = readFileSync(source, "utf8").replace(weightLine, (_, start: string) => {
  const numbers = methods.map((weights) => `${weights[feature]!.toFixed(2)}F`);
  feature++;
  return `${start}, ${numbers.join(", ")}}`;
});
writeFileSync(source, rewritten);
