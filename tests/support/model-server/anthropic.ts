import { isBlank, unknownField, type Protocol } from "./script.js";

interface Block {
  type: string;
  text?: string;
  id?: string;
  tool_use_id?: string;
}

interface Message {
  role: string;
  content: string | Block[];
}

const blocksOf = (message?: Message): Block[] =>
  typeof message?.content === "string"
    ? [{ type: "text", text: message.content }]
    : (message?.content ?? []);

function objectionToTurn(message: Message, at: number, messages: Message[]) {
  const blocks = blocksOf(message);
  const ids = (from: Message | undefined, type: string) =>
    blocksOf(from).flatMap((block) => (block.type === type ? [block.id ?? block.tool_use_id] : []));
  if (!["user", "assistant"].includes(message.role)) return "unexpected role";
  if (blocks.length === 0 || blocks.some(({ type, text }) => type === "text" && isBlank(text))) {
    return "text content blocks must contain non-whitespace text";
  }
  const inToolLoop = ids(message, "tool_use").length > 0 && at >= messages.length - 2;
  if (blocks.some(({ type }) => type.endsWith("thinking")) && !inToolLoop) {
    return "the thinking block is bound to a different conversation";
  }
  if (ids(message, "tool_use").some((id) => !ids(messages[at + 1], "tool_result").includes(id))) {
    return "tool_use ids were found without tool_result blocks immediately after";
  }
  if (ids(message, "tool_result").some((id) => !ids(messages[at - 1], "tool_use").includes(id))) {
    return "unexpected tool_use_id found in tool_result blocks";
  }
  return unknownField(message, ["role", "content"]);
}

const event = (type: string, fields = {}) => [
  `event: ${type}`,
  `data: ${JSON.stringify({ type, ...fields })}`,
];

const block = (index: number, start: object, deltas: object[]) => [
  event("content_block_start", { index, content_block: start }),
  ...deltas.map((delta) => event("content_block_delta", { index, delta })),
  event("content_block_stop", { index }),
];

export const anthropic: Protocol = {
  objection({ path, headers, body }) {
    if (!headers["anthropic-version"]) return "anthropic-version: header is required";
    const counting = path.endsWith("count_tokens");
    const known = ["model", "messages", "system", "tools", "thinking"];
    const extra = unknownField(body, counting ? known : [...known, "max_tokens", "stream"]);
    if (extra) return extra;
    if (!counting && !(Number.isInteger(body.max_tokens) && body.max_tokens > 0)) {
      return "max_tokens: Field required";
    }
    if ("system" in body && isBlank(body.system)) return "system: must contain non-whitespace text";
    const messages: Message[] = body.messages ?? [];
    if (messages[0]?.role !== "user") return "messages: the first message must use the user role";
    if (messages.at(-1)?.role !== "user") return "The conversation must end with a user message";
    return messages.map(objectionToTurn).find(Boolean);
  },

  errorBody: ({ type, message, code }) => ({
    type: "error",
    error: { type, message, ...(code && { details: { error_code: code } }) },
  }),

  /** One model a page, whatever the limit, so that a client has to turn pages. */
  modelPage(ids, query) {
    const at = ids.indexOf(query.get("after_id") ?? "") + 1;
    const data = ids.slice(at, at + 1).map((id) => ({
      type: "model",
      id,
      display_name: id,
      lifecycle: "active",
      line: id.includes("haiku") ? "haiku" : null,
    }));
    return { data, has_more: at + 1 < ids.length, first_id: ids[at], last_id: ids[at] };
  },

  events({ model, pieces, thinking, stop = "end_turn", then, usage, inputTokens }) {
    const counts = { input_tokens: inputTokens - 1, cache_read_input_tokens: 1, output_tokens: 1 };
    const message = { type: "message", role: "assistant", model, content: [] };
    const thought = block(0, { type: "thinking", thinking: "" }, [
      { type: "thinking_delta", thinking },
      { type: "signature_delta", signature: "signed" },
    ]);
    const deltas = pieces.map((text) => ({ type: "text_delta", text }));
    const text = block(thinking ? 1 : 0, { type: "text", text: "" }, deltas);
    const opening = [
      event("message_start", { message: { ...message, usage: usage ?? counts } }),
      event("ping"),
      ...(thinking ? thought : []),
    ];
    const overloaded = event("error", { error: { type: "overloaded_error", message: "Busy" } });
    if (then) return [...opening, ...text.slice(0, -1), ...(then === "error" ? [overloaded] : [])];
    return [
      ...opening,
      ...(pieces.length > 0 ? text : []),
      event("message_delta", {
        delta: { stop_reason: stop },
        usage: usage === false ? undefined : { input_tokens: null, output_tokens: pieces.length },
      }),
      event("message_stop"),
    ];
  },
};
