import { sdkNotLoaded } from "../failure.js";
import { sdkOptions, type Ending, type Provider, type Wire } from "../provider.js";

const hostedUrl = "https://api.openai.com/v1";

const endings: Record<string, Ending> = { length: "length", content_filter: "declined" };

/** What compatible servers really send: fewer fields than OpenAI promises, and some of their own. */
interface Chunk {
  choices?:
    | {
        delta?: Partial<
          Record<"content" | "refusal" | "reasoning" | "reasoning_content", string | null>
        >;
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
        messages: [...system, ...prompt.messages],
        ...lengthLimit(wire.baseUrl, maxTokens),
        stream: true,
        stream_options: { include_usage: true },
      },
      { signal: wire.signal },
    );
    let refused = false;
    for await (const { choices, usage } of stream) {
      const { delta, finish_reason: reason } = choices?.[0] ?? {};
      if (delta?.reasoning || delta?.reasoning_content) yield { thinking: true };
      if (delta?.content) yield { text: delta.content };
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
