import { throwIfAborted } from "../model/abort.js";
import { callModel } from "../model/call.js";
import { isMock } from "../model/mock.js";
import type { CallOptions, Model, ModelReply, ModelRequest } from "../model/types.js";

/** Far more than any summary has room for, and within the limit of one message. */
const longestSummary = 200_000;

/**
 * Asks for a summary, which is not streamed to the reader. A failure comes back as empty text:
 * the core then summarises offline and says so in the trace, and the exchange goes on.
 */
export async function askForSummary(
  model: Model,
  request: ModelRequest,
  { signal }: CallOptions,
): Promise<ModelReply> {
  // The core writes the mock's summary itself, from the whole conversation.
  if (isMock(model)) return { text: "" };
  try {
    const { text } = await callModel(model, request, { signal });
    return { text: typeof text === "string" ? text.slice(0, longestSummary) : "" };
  } catch {
    throwIfAborted(signal);
    return { text: "" };
  }
}
