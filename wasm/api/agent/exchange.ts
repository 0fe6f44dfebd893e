import type { AgentHandle, ExchangeHandle } from "../../generated/core.js";
import { type Bindings, checked, decoded, encode, now } from "../boundary.js";
import { askInLoop } from "../files/tool-loop.js";
import { Handle } from "../handle.js";
import { throwIfAborted } from "../model/abort.js";
import type { CallOptions, Model, ModelRequest } from "../model/types.js";
import { extractionAfter } from "../store/extraction.js";
import { askForSummary } from "../window/summary.js";
import type { ChatResult, Trace } from "./types.js";

export interface ExchangeCall extends CallOptions {
  model: Model;
  /** The model is the core's own mock, so no prompt need cross to it and back. */
  isMock: boolean;
  /** The message and its options, encoded. */
  encoded: string;
}

/** Carries the core's requests to a model, and the answers back, until the core has its reply. */
export async function runExchange(
  core: Bindings,
  agent: Handle<AgentHandle>,
  { model, isMock, encoded, ...options }: ExchangeCall,
): Promise<ChatResult> {
  const exchange = new Handle<ExchangeHandle>(
    core.beginExchange(agent.raw, encoded, now()),
    "exchange",
  );
  const nextRequest = () => decoded<ModelRequest | null>(core.nextRequest(exchange.raw));
  const askForReply = askInLoop();
  try {
    if (isMock) {
      await Promise.resolve(); // Like any model, it answers only after the call has returned.
      throwIfAborted(options.signal);
      const reply = decoded<string>(core.answerWithMock(exchange.raw));
      options.onText?.(reply);
    }
    for (let request = nextRequest(); request; request = nextRequest()) {
      const ask = request.purpose === "summary" ? askForSummary : askForReply;
      const answer = await ask(model, request, options);
      checked(
        core.answerRequest(exchange.raw, encode({ reply: { ...answer, model: model.name } })),
      );
    }
    throwIfAborted(options.signal);
    const trace = decoded<Trace>(core.commitExchange(agent.raw, exchange.raw));
    const extraction = extractionAfter(core, { agent, exchange, model, trace });
    return { reply: trace.reply, trace, ...(extraction && { extraction }) };
  } finally {
    exchange.release();
  }
}
