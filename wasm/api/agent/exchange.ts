import type { Agent, Exchange } from "../../generated/core.js";
import { encode, now } from "../boundary.js";
import { askInLoop } from "../files/tool-loop.js";
import type { Handle } from "../handle.js";
import { throwIfAborted } from "../model/abort.js";
import { withCode } from "../model/call.js";
import { isMock } from "../model/mock.js";
import type { CallOptions, Model } from "../model/types.js";
import { askForFacts } from "../long-term/extraction.js";
import { askForSummary } from "../short-term/summary.js";
import type { ChatResult } from "./types.js";

export interface ExchangeCall extends CallOptions {
  /** Without one, the core's own mock answers, and no prompt crosses to it and back. */
  model: Model | undefined;
  /** The message and its options, encoded. */
  encoded: string;
}

async function askMock(exchange: Exchange, options: CallOptions) {
  await Promise.resolve(); // Like any model, it answers only after the call has returned.
  throwIfAborted(options.signal);
  try {
    const reply = exchange.answerWithMock();
    options.onText?.(reply);
  } catch (error) {
    throw withCode(error);
  }
}

/** Carries the core's requests to a model, and the answers back, until the core has its reply. */
async function askModel(exchange: Exchange, model: Model, options: CallOptions) {
  const askForReply = askInLoop();
  for (let request = exchange.request(); request; request = exchange.request()) {
    const ask = request.purpose === "summary" ? askForSummary : askForReply;
    const answer = await ask(model, request, options);
    exchange.answer(encode({ reply: { ...answer, model: model.name, isMock: isMock(model) } }));
  }
}

/** Runs one exchange. Nothing is written until the model has given its whole reply. */
export async function runExchange(
  agent: Handle<Agent>,
  { model, encoded, ...options }: ExchangeCall,
): Promise<ChatResult> {
  const exchange = agent.raw.begin(encoded, now());
  try {
    await (model ? askModel(exchange, model, options) : askMock(exchange, options));
    throwIfAborted(options.signal);
    const trace = agent.raw.commit(exchange);
    const result: ChatResult = { reply: trace.reply, trace };
    const extraction = model && agent.raw.extractionAfter(exchange, trace.written.turns[0]!);
    if (extraction) result.extraction = askForFacts(extraction, model);
    return result;
  } finally {
    exchange.delete();
  }
}
