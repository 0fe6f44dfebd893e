import type {
  ContentBlockParam,
  MessageParam,
  RawMessageStreamEvent,
} from "@anthropic-ai/sdk/resources/messages";
import type { ToolRound } from "../../../../wasm/api/types.js";
import { inputOf } from "../protocol/memory-tool.js";
import { isBlank } from "../protocol/prompt.js";

/** A thinking block, and how many tool calls came before it in its reply. */
interface Thought {
  block: ContentBlockParam;
  afterCalls: number;
  afterText: boolean;
}

/** Gathers a reply's thinking blocks, which a tool loop must return unchanged and in their places. */
export class Thoughts {
  readonly all: Thought[] = [];
  readonly #byIndex = new Map<number, { thinking: string; signature: string }>();
  #calls = 0;
  #spoke = false;

  take(event: RawMessageStreamEvent): void {
    if (event.type === "content_block_start") {
      const block = { ...event.content_block };
      if (block.type === "tool_use") this.#calls += 1;
      if (block.type === "text") this.#spoke = true;
      if (block.type === "thinking") this.#byIndex.set(event.index, block);
      if (block.type === "thinking" || block.type === "redacted_thinking") {
        this.all.push({ block, afterCalls: this.#calls, afterText: this.#spoke });
      }
    } else if (event.type === "content_block_delta") {
      const block = this.#byIndex.get(event.index);
      if (block && event.delta.type === "thinking_delta") block.thinking += event.delta.thinking;
      if (block && event.delta.type === "signature_delta") block.signature = event.delta.signature;
    }
  }
}

/** The model's calls, and in the very next message their results. */
export function messagesOf({ text, calls, results, verbatim }: ToolRound): MessageParam[] {
  const thoughts = (verbatim ?? []) as Thought[];
  const thought = (where: (own: Thought) => boolean) =>
    thoughts.filter(where).map(({ block }) => block);
  const said: ContentBlockParam[] = [
    ...thought(({ afterCalls, afterText }) => afterCalls === 0 && !afterText),
    ...(isBlank(text) ? [] : [{ type: "text", text } as const]),
    ...thought(({ afterCalls, afterText }) => afterCalls === 0 && afterText),
    ...calls.flatMap(({ id, name, arguments: json }, place) => [
      { type: "tool_use", id, name, input: inputOf(json) } as const,
      ...thought(({ afterCalls }) => afterCalls === place + 1),
    ]),
  ];
  const answers = calls.map(({ id }, place): ContentBlockParam => ({
    type: "tool_result",
    tool_use_id: id,
    content: results[place]?.content,
    ...(results[place]?.isError && { is_error: true }),
  }));
  return [
    { role: "assistant", content: said },
    { role: "user", content: answers },
  ];
}
