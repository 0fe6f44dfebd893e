import { isObject, listOf, objectOf, stringOf, type JsonObject } from "../base/json-text.js";

/** Converts a message from LangChain's `messages_to_dict` or `dumps` to OpenAI's shape. */
export function fromLangChain(value: unknown): JsonObject | undefined {
  const item = objectOf(value);
  const [type, fields] =
    "lc" in item ? [listOf(item.id).at(-1), item.kwargs] : [item.type, item.data];
  if (typeof type !== "string" || !isObject(fields) || !("content" in fields)) return undefined;
  const calls = listOf(fields.tool_calls);
  return {
    ...fields,
    role: stringOf(fields.role) ?? type.replace(/Message(Chunk)?$/i, ""),
    tool_calls: calls.length > 0 ? calls : objectOf(fields.additional_kwargs).tool_calls,
  };
}
