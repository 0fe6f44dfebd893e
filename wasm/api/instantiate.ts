import createModule from "../generated/core.js";
import { wrapMemoryAgent } from "./agent/memory-agent.js";
import { type Bindings, encode, invalid, rawText } from "./boundary.js";
import { MemoryLabError, sentenceOf } from "./error.js";
import { trialsOf } from "./experiments/trials.js";
import { throwOnFailure } from "./failures.js";
import { encodeRequest } from "./model/encode-request.js";
import { mockModelOf } from "./model/mock.js";
import { wrapLongTermMemory } from "./long-term/long-term-memory.js";
import type { Core } from "./types.js";
import { wrapShortTermMemory } from "./short-term/short-term-memory.js";

export type Wasm = BufferSource | WebAssembly.Module;

async function start(wasm: Wasm): Promise<Bindings> {
  const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
  // Emscripten's hook has no way to fail, so a failure goes around it.
  return new Promise((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ) => {
      WebAssembly.instantiate(module, imports).then(done).catch(reject);
    };
    createModule({ instantiateWasm }).then(resolve, reject);
  });
}

/** Starts a core from core.wasm. It reads no file and no address, so it runs anywhere. */
export async function instantiateCore(wasm: Wasm): Promise<Core> {
  if (typeof wasm !== "object") throw invalid("wasm", "must be bytes or a WebAssembly.Module");
  const core = await start(wasm).catch((cause: unknown) => {
    const reason = sentenceOf(cause);
    throw new MemoryLabError("load-failed", `The core did not start: ${reason}`, undefined, {
      cause,
    });
  });
  throwOnFailure(core);

  const shortTerms = wrapShortTermMemory(core);
  const longTerms = wrapLongTermMemory(core);

  return {
    ShortTermMemory: shortTerms.Class,
    LongTermMemory: longTerms.Class,
    MemoryAgent: wrapMemoryAgent(core, { shortTerms, longTerms }),
    estimateTokens: (text) => core.estimateTokens(rawText(text)),
    estimateRequest: (request) => core.estimateRequest(encodeRequest(request)),
    statementsIn: (text) =>
      Array.isArray(text)
        ? core.standingStatements(encode({ messages: text }))
        : core.statementsAboutUser(rawText(text)),
    mentions: (text, memories) => core.mentions(rawText(text), encode({ memories })),
    mockModel: mockModelOf(core),
    trials: trialsOf(core),
    memoryBytes: () => core.memoryBytes(),
  };
}
