import type { AgentHandle, ExchangeHandle } from "../../generated/core.js";
import { type Bindings, checked, decoded, encode, now } from "../boundary.js";
import { askInLoop } from "../files/tool-loop.js";
import { Handle } from "../handle.js";
import { throwIfAborted } from "../model/abort.js";
import { withCode } from "../model/call.js";
import type { CallOptions, Model, ModelRequest } from "../model/types.js";
import { extractionAfter } from "../store/extraction.js";
import { askForSummary } from "../window/summary.js";
import type { ChatResult, Trace } from "./types.js";

export interface ExchangeCall extends CallOptions {
  /** Without one, the core's own mock answers, and no prompt crosses to it and back. */
  model: Model | undefined;
  /** The message and its options, encoded. */
  encoded: string;
}

async function askMock(core: Bindings, exchange: Handle<ExchangeHandle>, options: CallOptions) {
  await Promise.resolve(); // Like any model, it answers only after the call has returned.
  throwIfAborted(options.signal);
  try {
    const reply = decoded<string>(core.answerWithMock(exchange.raw));
    options.onText?.(reply);
  } catch (error) {
    throw withCode(error);
  }
}

/** Carries the core's requests to a model, and the answers back, until the core has its reply. */
async function askModel(
  core: Bindings,
  exchange: Handle<ExchangeHandle>,
  model: Model,
  options: CallOptions,
) {
  const nextRequest = () => decoded<ModelRequest | null>(core.nextRequest(exchange.raw));
  const askForReply = askInLoop();
  for (let request = nextRequest(); request; request = nextRequest()) {
    const ask = request.purpose === "summary" ? askForSummary : askForReply;
    const answer = await ask(model, request, options);
    checked(core.answerRequest(exchange.raw, encode({ reply: { ...answer, model: model.name } })));
  }
}

/** One exchange: nothing is written until the model has given its whole reply. */
export async function runExchange(
  core: Bindings,
  agent: Handle<AgentHandle>,
  { model, encoded, ...options }: ExchangeCall,
): Promise<ChatResult> {
  const exchange = new Handle<ExchangeHandle>(
    core.beginExchange(agent.raw, encoded, now()),
    "exchange",
  );
  try {
    await (model ? askModel(core, exchange, model, options) : askMock(core, exchange, options));
    throwIfAborted(options.signal);
    const trace = decoded<Trace>(core.commitExchange(agent.raw, exchange.raw));
    const extraction = extractionAfter(core, { agent, exchange, model, trace });
    return { reply: trace.reply, trace, ...(extraction && { extraction }) };
  } finally {
    exchange.release();
  }
}
