import type { ToolRound } from "../../../../wasm/api/types.js";
import { sdkNotLoaded } from "../protocol/failure.js";
import { inputOf, memoryFunction } from "../protocol/memory-tool.js";
import {
  sdkOptions,
  type Ending,
  type Provider,
  type ReplyEvent,
  type Wire,
} from "../protocol/provider.js";

const hostedUrl = "https://api.openai.com/v1";

const endings: Record<string, Ending> = { length: "length", content_filter: "declined" };

interface CallPiece {
  index?: number;
  id?: string;
  function?: { name?: string; arguments?: string | object | null };
}

/** What compatible servers really send: fewer fields than OpenAI promises, and some of their own. */
interface Chunk {
  choices?:
    | {
        delta?: Partial<
          Record<"content" | "refusal" | "reasoning" | "reasoning_content", string | null>
        > & { tool_calls?: CallPiece[] | null };
        finish_reason?: string | null;
      }[]
    | null;
  usage?: { prompt_tokens?: number; completion_tokens?: number } | null;
}

async function client(wire: Wire) {
  const { OpenAI } = await import("openai").catch(sdkNotLoaded);
  return new OpenAI(sdkOptions(wire));
}

/** OpenAI's newer models refuse the old name, and Ollama reads no other. */
export function lengthLimit(baseUrl: string, maxTokens: number) {
  return baseUrl === hostedUrl ? { max_completion_tokens: maxTokens } : { max_tokens: maxTokens };
}

/** The model's calls and their results. A server that sent `reasoning_content` gets it back. */
function messagesOf({ text, calls, results, verbatim }: ToolRound) {
  const toolCalls = calls.map(({ id, name, arguments: json }) => ({
    id,
    type: "function" as const,
    function: { name, arguments: JSON.stringify(inputOf(json)) },
  }));
  const reasoning = typeof verbatim === "string" ? { reasoning_content: verbatim } : {};
  return [
    { role: "assistant" as const, content: text, tool_calls: toolCalls, ...reasoning },
    ...results.map(({ content, isError }, place) => ({
      role: "tool" as const,
      tool_call_id: calls[place]?.id ?? "",
      // This protocol has no flag for a failure.
      content: isError ? `Error: ${content}` : content,
    })),
  ];
}

/** Pieces name their call by index. Some servers leave it out or always say 0, but send a new id. */
function callTally() {
  const begun: CallPiece[] = [];
  return (piece: CallPiece): ReplyEvent => {
    let place = begun.findLastIndex(({ index }) => index === piece.index);
    const startsAnother = piece.function?.name && (!piece.id || piece.id !== begun[place]?.id);
    if (place < 0 || startsAnother) place = begun.push(piece) - 1;
    const given = piece.function?.arguments ?? "";
    const json = typeof given === "string" ? given : JSON.stringify(given);
    return { call: { id: piece.id, name: piece.function?.name, arguments: json }, place };
  };
}

export const openai: Provider = {
  hostedUrl,

  baseUrl({ origin, pathname }) {
    const path = pathname.replace(/\/+$/, "");
    const base = path.replace(/\/(chat\/completions|models)$/, "");
    const isWhole = base !== path || /\/v\d/.test(base);
    return origin + (isWhole ? base : `${base}/v1`);
  },

  async *models(wire) {
    const { models } = await client(wire);
    for await (const { id } of models.list({ signal: wire.signal })) {
      yield { id, label: id, suggested: /^(openai\/)?gpt-[\d.]+o?-mini$/.test(id) };
    }
  },

  async *reply(wire, { model, prompt, maxTokens }) {
    const { chat } = await client(wire);
    const system = prompt.system ? [{ role: "system" as const, content: prompt.system }] : [];
    const stream: AsyncIterable<Chunk> = await chat.completions.create(
      {
        model,
        messages: [...system, ...prompt.messages, ...(prompt.rounds ?? []).flatMap(messagesOf)],
        ...(prompt.rounds && { tools: [{ type: "function", function: memoryFunction }] }),
        ...lengthLimit(wire.baseUrl, maxTokens),
        stream: true,
        stream_options: { include_usage: true },
      },
      { signal: wire.signal },
    );
    let refused = false;
    let reasoning = "";
    const pieceOfCall = callTally();
    for await (const { choices, usage } of stream) {
      const { delta, finish_reason: reason } = choices?.[0] ?? {};
      if (delta?.reasoning || delta?.reasoning_content) yield { thinking: true };
      if (delta?.content) yield { text: delta.content };
      if (delta?.reasoning_content) yield { verbatim: (reasoning += delta.reasoning_content) };
      yield* (delta?.tool_calls ?? []).map(pieceOfCall);
      refused ||= Boolean(delta?.refusal);
      if (usage) {
        yield {
          usage: { inputTokens: usage.prompt_tokens, outputTokens: usage.completion_tokens },
        };
      }
      if (reason && reason !== "error") {
        yield { ending: refused ? "declined" : (endings[reason] ?? "complete") };
      }
    }
  },
};
