/** Runs in the sandboxed frame, whose origin is opaque. It starts the worker and nothing else. */
import { workerDirective, type Job, type WorkerMessage } from "../protocol.js";

// The worker inherits this policy. It is added only now, so that it does not have to allow this
// script.
const policy = document.createElement("meta");
policy.httpEquiv = "Content-Security-Policy";
policy.content = `default-src 'none'; script-src 'wasm-unsafe-eval'; ${workerDirective}`;
document.head.append(policy);

addEventListener("message", ({ source, data, ports }: MessageEvent<Job>) => {
  const [framePort, workerPort] = ports;
  if (source !== parent || !framePort || !workerPort) return;
  const tell = (report: WorkerMessage) => framePort.postMessage(report);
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
