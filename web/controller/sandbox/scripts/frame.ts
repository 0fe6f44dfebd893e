/** Runs in the sandboxed frame, whose origin is opaque. It starts the worker and nothing else. */
import { workerDirective, type Job, type News } from "../protocol.js";

// The worker inherits this. It is added now so that it need not allow this script itself.
const policy = document.createElement("meta");
policy.httpEquiv = "Content-Security-Policy";
policy.content = `default-src 'none'; script-src 'wasm-unsafe-eval'; ${workerDirective}`;
document.head.append(policy);

addEventListener("message", ({ source, data, ports }: MessageEvent<Job>) => {
  const [framePort, workerPort] = ports;
  if (source !== parent || !framePort || !workerPort) return;
  const tell = (news: News) => framePort.postMessage(news);
  const { script, ...job } = data;
  try {
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      if (event.message) tell({ kind: "failed", error: { message: event.message } });
      else tell({ kind: "blocked", directive: workerDirective });
    });
    worker.postMessage(job, [workerPort]);
  } catch {
    tell({ kind: "blocked", directive: workerDirective });
  }
});

parent.postMessage("ready", "*");
