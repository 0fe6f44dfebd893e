import type { Embedder } from "../../../wasm/api/types.js";
import { startEmbedder } from "../../../lib/models/meaning/load.js";
import type { FromWorker, ToWorker } from "./protocol.js";

const send = (message: FromWorker) => postMessage(message);

let embedder: Embedder;
let idle = Promise.resolve();

async function serve(request: ToWorker): Promise<void> {
  if ("embed" in request) return send({ vectors: await embedder.embed(request.embed, {}) });
  const onProgress = (progress: { done: number; total: number }) => send({ progress });
  embedder = await startEmbedder({ ...request.load, onProgress });
  send({ ready: true });
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  idle = idle.then(() => serve(data)).catch((error: Error) => send({ failed: error.message }));
});
