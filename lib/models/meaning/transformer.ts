import { Tokenizer } from "@huggingface/tokenizers";
import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import type { Bytes } from "./file-cache.js";

/** What sentence-transformers reads of a text. The rest is left out. */
const mostTokens = 256;
const mostCharacters = 16 * mostTokens;

const jsonIn = (bytes: Bytes) => JSON.parse(new TextDecoder().decode(bytes)) as object;

/** The first tokens, and the one that closes the text. */
const clipped = (ids: number[]) => ids.toSpliced(mostTokens - 1, ids.length - mostTokens);

const tensorOf = (ids: number[]) =>
  new Tensor("int64", BigInt64Array.from(clipped(ids), BigInt), [
    1,
    Math.min(ids.length, mostTokens),
  ]);

/** A BERT-like model on ONNX Runtime. */
export class Transformer {
  readonly #tokenizer: Tokenizer;
  readonly #session: InferenceSession;
  /** The runtime takes one run at a time. */
  #idle: Promise<unknown> = Promise.resolve();

  constructor(tokenizer: Tokenizer, session: InferenceSession) {
    this.#tokenizer = tokenizer;
    this.#session = session;
  }

  static async start(runtime: Bytes, tokenizer: Bytes, config: Bytes, weights: Bytes) {
    env.wasm.wasmBinary = runtime;
    env.wasm.numThreads = 1; // More would need headers that a static host seldom sends.
    env.logLevel = "fatal";
    return new Transformer(
      new Tokenizer(jsonIn(tokenizer), jsonIn(config)),
      await InferenceSession.create(weights, { logSeverityLevel: 4 }),
    );
  }

  /** One text at a time: in a batch, an 8-bit model's answer would depend on the other texts. */
  async run(text: string, pair?: string): Promise<{ numbers: Float32Array; width: number }> {
    const { ids, attention_mask, token_type_ids } = this.#tokenizer.encode(
      text.slice(0, pair === undefined ? mostCharacters : 2 * mostTokens),
      { text_pair: pair?.slice(0, mostCharacters), return_token_type_ids: true },
    );
    const outputs = this.#idle.then(() =>
      this.#session.run({
        input_ids: tensorOf(ids),
        attention_mask: tensorOf(attention_mask),
        token_type_ids: tensorOf(token_type_ids),
      }),
    );
    this.#idle = outputs.catch(() => undefined);
    const { data, dims } = (await outputs)[this.#session.outputNames[0]!]!;
    return { numbers: data as Float32Array, width: dims.at(-1)! };
  }
}
