import {
  AIMessage,
  type BaseMessage,
  HumanMessage,
  SystemMessage,
  trimMessages,
} from "@langchain/core/messages";
import type { Message } from "../../wasm/api/types.js";

const classes = { user: HumanMessage, assistant: AIMessage, system: SystemMessage };

export const asLangChain = (turns: Message[]): BaseMessage[] =>
  turns.map(({ role, content }) => new classes[role as keyof typeof classes](content));

/** LangChain's drop-oldest. Its limit may be reached and our budget may not, hence the 1. */
export function trimmedByLangChain(
  messages: BaseMessage[],
  tokenBudget: number,
  count: (text: string) => number,
): Promise<BaseMessage[]> {
  return trimMessages(messages, {
    strategy: "last",
    maxTokens: tokenBudget - 1,
    includeSystem: messages[0]?.type === "system",
    tokenCounter: (list) => list.reduce((sum, { content }) => sum + count(content as string), 0),
  });
}
