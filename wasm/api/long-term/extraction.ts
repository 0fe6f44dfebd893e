import type { Extraction, LongTermMemory } from "../../generated/core.js";
import { type Bindings, encode, now, optionsOf, textArgument } from "../boundary.js";
import type { Handle } from "../handle.js";
import { throwIfAborted } from "../model/abort.js";
import { callModel, checkCallOptions, checkModel } from "../model/call.js";
import { isMock } from "../model/mock.js";
import type { Message, Model } from "../model/types.js";
import type { AddOptions, Writes } from "./types.js";

/** Runs an extraction and releases it. It never rejects, since the rules' finds are stored by now. */
export async function askForFacts(
  extraction: Extraction,
  model: Model,
  signal?: AbortSignal,
): Promise<Writes> {
  const nothing = { memories: [], decisions: [], held: [] };
  try {
    const request = extraction.request();
    if (!request) return nothing;
    const { text } = await callModel(model, request, { signal });
    return extraction.finish(textArgument(text, "answer"), now());
  } catch (error) {
    return { ...nothing, failure: (error as Error).message };
  } finally {
    extraction.delete();
  }
}

export async function addMessages(
  core: Bindings,
  store: Handle<LongTermMemory>,
  given: string | Message[],
  options?: AddOptions,
): Promise<Writes> {
  const { model: offered, signal, write, ...origin } = optionsOf(options);
  const model = checkModel(offered);
  checkCallOptions({ signal });
  throwIfAborted(signal);

  const { raw } = store;
  const messages = typeof given === "string" ? [{ role: "user", content: given }] : given;
  const json = encode({ messages, write }, origin);
  const writes = raw.add(json, now());
  if (!model) return writes;

  for (const extraction of core.Extraction.begin(raw, json, isMock(model), now())) {
    const more = await askForFacts(extraction, model, signal);
    writes.memories.push(...more.memories);
    writes.decisions.push(...more.decisions);
    writes.held.push(...more.held);
    if (more.failure !== undefined) writes.failure = more.failure;
  }
  return writes;
}
