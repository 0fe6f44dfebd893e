/** Only this module imports the embedding runtime, so a build can leave the runtime out. */
import runtimeAddress from "onnxruntime-web/ort-wasm-simd-threaded.wasm?url";
import type { StartWorker, ToWorker } from "./protocol.js";
import scriptAddress from "./worker.ts?worker&url";

/** On another site's page, a worker must start from that page's own origin. */
function allowedHere(script: URL): URL | string {
  if (script.origin === location.origin) return script;
  const loader = `import ${JSON.stringify(script.href)};`;
  return URL.createObjectURL(new Blob([loader], { type: "text/javascript" }));
}

export const startWorker: StartWorker | undefined = (models) => {
  const here = import.meta.url;
  const worker = new Worker(allowedHere(new URL(scriptAddress, here)), { type: "module" });
  const runtime = new URL(runtimeAddress, here).href;
  worker.postMessage({ load: { models, runtime } } satisfies ToWorker);
  return worker;
};
