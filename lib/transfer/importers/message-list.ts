import { isObject, listOf, objectOf, stringOf, type JsonObject } from "../base/json-text.js";
import { roleOf, Transcript } from "./content-blocks.js";
import type { EachItemImporter, ListImporter } from "./importer.js";
import { fromLangChain } from "./langchain.js";

/** Programs in C# and Go write "Role" and "Content". */
function withLowerCaseKeys(item: JsonObject): JsonObject {
  if ("role" in item) return item;
  return Object.fromEntries(Object.entries(item).map(([key, value]) => [key.toLowerCase(), value]));
}

function addMessage(transcript: Transcript, item: unknown): void {
  const message = fromLangChain(item) ?? withLowerCaseKeys(objectOf(item));
  const role = roleOf(message.role);
  if (message.type === "function_call") transcript.add("assistant", "", [message]);
  else if (message.type === "function_call_output")
    transcript.addResult(message.call_id, message.output);
  else if (role === "tool") transcript.addResult(message.tool_call_id, message.content);
  else if (role) {
    const calls = [...listOf(message.tool_calls), message.function_call].filter(isObject);
    const content = message.content ?? message.refusal ?? message.text ?? message.parts;
    transcript.add(role, content, calls);
  } else if (message.role === undefined) transcript.skipped.add("item(s) with no role");
  else transcript.skipped.add("message(s) with an unknown role");
}

/** OpenAI's, Anthropic's and LangChain's messages, as a bare list or one a line. */
export const messageList: ListImporter = {
  format: "message list",
  recognises: (item) => "role" in (fromLangChain(item) ?? withLowerCaseKeys(item)),
  readList(items, skipped) {
    const transcript = new Transcript(skipped);
    for (const item of items) addMessage(transcript, item);
    return { kind: "conversation", messages: transcript.messages };
  },
};

function messagesOf(request: JsonObject): unknown {
  const { messages, input } = withLowerCaseKeys(request);
  return messages ?? input;
}

/** An object with `messages`: the body of a request, or a line of a fine-tuning file. */
export const chatRequest: EachItemImporter = {
  format: "message list",
  recognises: (item) => Array.isArray(messagesOf(item)),
  readItem(request, skipped) {
    const transcript = new Transcript(skipped);
    const system = request.system ?? request.instructions;
    if (system) transcript.add("system", system);
    for (const item of listOf(messagesOf(request))) addMessage(transcript, item);
    return { kind: "conversation", title: stringOf(request.title), messages: transcript.messages };
  },
};
