import type {
  AgentHandle,
  ExchangeHandle,
  ExtractionHandle,
  LongTermHandle,
} from "../../generated/core.js";
import type { Trace } from "../agent/types.js";
import { type Bindings, decoded, encode, now, optionsOf } from "../boundary.js";
import { Handle } from "../handle.js";
import { throwIfAborted } from "../model/abort.js";
import { callModel, checkCallOptions, checkModel } from "../model/call.js";
import type { Message, Model, ModelRequest } from "../model/types.js";
import type { AddOptions, Writes } from "./types.js";

/** The rules have stored what they found by now, so a model that fails costs nothing. */
async function askForFacts(
  core: Bindings,
  begun: unknown,
  model: Model,
  signal?: AbortSignal,
): Promise<Writes> {
  const nothing = { memories: [], decisions: [], held: [] };
  let extraction: Handle<ExtractionHandle> | undefined;
  try {
    extraction = new Handle<ExtractionHandle>(begun, "extraction");
    const request = decoded<ModelRequest | null>(core.extractionRequest(extraction.raw));
    if (!request) return nothing;
    const { text } = await callModel(model, request, { signal });
    return decoded<Writes>(core.finishExtraction(extraction.raw, encode({ answer: text }), now()));
  } catch (error) {
    return { ...nothing, failure: (error as Error).message };
  } finally {
    extraction?.release();
  }
}

interface FinishedExchange {
  agent: Handle<AgentHandle>;
  exchange: Handle<ExchangeHandle>;
  model: Model | undefined;
  trace: Trace;
}

/** Starts the model's extraction of an exchange, if its write policy and its model call for one. */
export function extractionAfter(
  core: Bindings,
  { agent, exchange, model, trace }: FinishedExchange,
): Promise<Writes> | undefined {
  const { write = "manual", turns } = trace.written;
  if (write === "manual" || !model || model.name === "mock") return undefined;
  return askForFacts(core, core.extractionAfter(agent.raw, exchange.raw, turns[0]!), model);
}

export async function addMessages(
  core: Bindings,
  store: Handle<LongTermHandle>,
  given: string | Message[],
  options?: AddOptions,
): Promise<Writes> {
  const { model: offered, signal, write, ...origin } = optionsOf(options);
  const model = checkModel(offered);
  checkCallOptions({ signal });
  throwIfAborted(signal);

  const messages: Message[] =
    typeof given === "string" ? [{ role: "user", content: given }] : given;
  const writes = decoded<Writes>(
    core.addMessages(store.raw, encode({ messages, write }, origin), now()),
  );
  if (!model || model.name === "mock" || write === "manual") return writes;

  // All are begun at once, so that they have the time of this call and see any later forgetting.
  const begun = messages
    .filter(({ role }) => role === "user")
    .map(({ content }): unknown =>
      core.extractionOf(store.raw, encode({ message: content }, origin), now()),
    );
  for (const extraction of begun) {
    const more = await askForFacts(core, extraction, model, signal);
    writes.memories.push(...more.memories);
    writes.decisions.push(...more.decisions);
    writes.held.push(...more.held);
    if (more.failure !== undefined) writes.failure = more.failure;
  }
  return writes;
}
