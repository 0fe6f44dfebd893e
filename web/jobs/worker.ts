import { release } from "../../lib/lesson/using.js";
import { MemoryLabError, sentenceOf } from "../../wasm/api/error.js";
import type { Core, MemoryAgent } from "../../wasm/api/index.js";
import { instantiateCore } from "../../wasm/api/instantiate.js";
import * as agents from "./agents.js";
import * as comparing from "./comparing.js";
import * as diagnosing from "./diagnosing.js";
import * as gathering from "./gathering.js";
import * as handingIn from "./handing-in.js";
import * as importing from "./importing.js";
import type { FromWorker, Job, ToWorker } from "./job.js";
import * as linking from "./linking.js";
import * as packing from "./packing.js";
import * as readingFiles from "./reading-files.js";
import * as readingText from "./reading-text.js";
import { replayInSlices } from "./replay-in-slices.js";
import * as tracing from "./tracing.js";

const jobs = [
  agents,
  comparing,
  diagnosing,
  gathering,
  handingIn,
  importing,
  linking,
  packing,
  readingFiles,
  readingText,
  tracing,
].flatMap((module) => Object.values<Job>(module));

let core: Core;

async function serve(request: ToWorker): Promise<unknown> {
  if ("wasm" in request) return void (core = await instantiateCore(request.wasm));
  const copies: MemoryAgent[] = [];
  const args: unknown[] = [];
  try {
    for (const argument of request.args) {
      if ("journal" in argument) copies.push(await replayInSlices(core, argument.journal));
      args.push("journal" in argument ? copies.at(-1) : argument.value);
    }
    const job = jobs.find(({ name }) => name === request.name)!;
    return await job.run({ core }, ...(args as never[]));
  } finally {
    copies.forEach(release);
  }
}

const send = (answer: FromWorker) => postMessage(answer);

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  serve(data)
    .then((result) => send({ result }))
    .catch((error: unknown) =>
      send({
        message: sentenceOf(error),
        code: error instanceof MemoryLabError ? error.code : undefined,
      }),
    );
});
