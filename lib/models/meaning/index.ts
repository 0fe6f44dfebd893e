/** The package's `agent-memory-lab/meaning`: real models for a store, in Node and in browsers. */
import { optionsOf, refuseOthers } from "../../../wasm/api/boundary.js";
import type { Embedder, Reranker } from "../../../wasm/api/types.js";
import { type LoadOptions, startEmbedder, startReranker } from "./load.js";

export type ModelOptions = Partial<LoadOptions>;

/** In the package, the runtime lies beside this module. In a checkout, it is where npm put it. */
function runtimeAddress(): URL {
  const here = import.meta.url;
  const inCheckout = new URL(here).pathname.endsWith(".ts");
  const folder = inCheckout ? "../../../node_modules/onnxruntime-web/dist" : ".";
  return new URL(`${folder}/ort-wasm-simd-threaded.wasm`, here);
}

function filledIn(options: ModelOptions | undefined): LoadOptions {
  const { models, runtime = runtimeAddress(), signal, onProgress, ...others } = optionsOf(options);
  refuseOthers(others);
  return { models, runtime, signal, onProgress };
}

/** all-MiniLM-L6-v2: 24 MB, fetched once and cached. It runs on the thread that calls it. */
export async function loadEmbedder(options?: ModelOptions): Promise<Embedder> {
  return startEmbedder(filledIn(options));
}

/** ms-marco-MiniLM-L6-v2: 24 MB, fetched once and cached. It runs on the thread that calls it. */
export async function loadReranker(options?: ModelOptions): Promise<Reranker> {
  return startReranker(filledIn(options));
}
