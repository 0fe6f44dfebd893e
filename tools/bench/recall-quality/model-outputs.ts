import { appendFileSync, existsSync, readFileSync } from "node:fs";
import type { Embedder, Reranker } from "../../../wasm/api/types.js";

type Line = [input: string[], output: number[]];

/** Runs a model once for each input. With a file, a later run goes on from where this one ends. */
export class ModelOutputs {
  readonly #known = new Map<string, number[]>();
  readonly #file: string | undefined;

  constructor(file?: string) {
    this.#file = file;
    if (!file || !existsSync(file)) return;
    for (const line of readFileSync(file, "utf8").split("\n").filter(Boolean)) {
      const [input, output] = JSON.parse(line) as Line;
      this.#known.set(JSON.stringify(input), output);
    }
  }

  embedder(model: Embedder): Embedder {
    const run = async (text: string) => Array.from((await model.embed([text], {}))[0]!);
    return { name: model.name, embed: (texts) => this.#outputsFor([model.name], texts, run) };
  }

  reranker(model: Reranker): Reranker {
    const score = async (query: string, passages: string[]) => {
      const run = (passage: string) => model.score(query, [passage], {});
      return (await this.#outputsFor([model.name, query], passages, run)).flat();
    };
    return { name: model.name, score };
  }

  async #outputsFor(context: string[], texts: string[], run: (text: string) => Promise<number[]>) {
    const outputs: number[][] = [];
    for (const text of texts) {
      const input = [...context, text];
      const key = JSON.stringify(input);
      if (!this.#known.has(key)) {
        const line: Line = [input, await run(text)];
        this.#known.set(key, line[1]);
        if (this.#file) appendFileSync(this.#file, `${JSON.stringify(line)}\n`);
      }
      outputs.push(this.#known.get(key)!);
    }
    return outputs;
  }
}
