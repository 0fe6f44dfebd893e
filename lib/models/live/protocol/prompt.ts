import type { Message, ModelRequest, ToolRound } from "../../../../wasm/api/types.js";

export interface PromptTurn {
  role: "user" | "assistant";
  content: string;
}

/** What every server takes: turns that alternate, none blank, from a user's to a user's. */
export interface Prompt {
  system: string;
  messages: PromptTurn[];
  /** Present when the memory tool is offered: its rounds so far, which follow the messages. */
  rounds?: ToolRound[];
}

export type AdjustmentKind =
  | "empty-turn"
  | "system-turn"
  | "tool-turn"
  | "merged-turns"
  | "leading-assistant"
  | "no-final-user"
  | "broken-character";

/** One way in which a request differs from what the window held, and how often. */
export interface Adjustment {
  kind: AdjustmentKind;
  count: number;
}

// Dropping a leading reply would also drop what it remembers, so a turn is put before it instead.
const OPENING = "(The start of this conversation is no longer available.)";
const CLOSING = "(Please continue.)";

export function isBlank(text: string): boolean {
  return !/[^\s\p{Cc}\p{Cf}]/u.test(text);
}

/** The history's tool turns came from elsewhere, and name tools that we do not declare. */
function toldAsText({ role, content, toolCalls = [] }: Message): string {
  if (role === "tool") return `[Tool result] ${content}`.trimEnd();
  const calls = toolCalls.map((call) => `[Tool call] ${call.name} ${call.arguments}`.trimEnd());
  return [content, ...calls].filter((line) => !isBlank(line)).join("\n");
}

/** The nearest valid prompt to a request, and each change that it took. */
export function validPrompt(request: ModelRequest): { prompt: Prompt; adjustments: Adjustment[] } {
  const counts = new Map<AdjustmentKind, number>();
  const note = (kind: AdjustmentKind) => counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const mended = (text: string) =>
    text.replace(/\p{Surrogate}/gu, () => {
      note("broken-character");
      return "\uFFFD";
    });

  const system = isBlank(request.system) ? [] : [mended(request.system)];
  const messages: PromptTurn[] = [];
  for (const message of request.messages) {
    const usesTools = message.role === "tool" || Boolean(message.toolCalls?.length);
    if (usesTools) note("tool-turn");
    const content = mended(usesTools ? toldAsText(message) : message.content);
    const role = message.role === "assistant" ? "assistant" : "user";
    const previous = messages.at(-1);
    if (isBlank(content)) {
      note("empty-turn");
    } else if (message.role === "system") {
      note("system-turn");
      system.push(content);
    } else if (previous?.role === role) {
      note("merged-turns");
      previous.content += `\n\n${content}`;
    } else {
      messages.push({ role, content });
    }
  }
  if (messages[0]?.role === "assistant") {
    note("leading-assistant");
    messages.unshift({ role: "user", content: OPENING });
  }
  if (messages.at(-1)?.role !== "user") {
    note("no-final-user");
    messages.push({ role: "user", content: CLOSING });
  }
  return {
    prompt: {
      system: system.join("\n\n"),
      messages,
      ...(request.memoryTool && { rounds: request.rounds ?? [] }),
    },
    adjustments: [...counts].map(([kind, count]) => ({ kind, count })),
  };
}
