import { createHash } from "node:crypto";
import { halves, isBlank, unknownField, type Protocol } from "./script.js";

interface Block {
  type: string;
  text?: string;
  id?: string;
  tool_use_id?: string;
  input?: unknown;
  thinking?: string;
  signature?: string;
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
  const isObject = (input: unknown) => (input as object | null)?.constructor === Object;
  if (blocks.some(({ type, input }) => type === "tool_use" && !isObject(input))) {
    return "tool_use.input: Input should be a valid dictionary";
  }
  if (
    blocks.findLastIndex(({ type }) => type === "tool_result") >= ids(message, "tool_result").length
  ) {
    return "tool_result blocks must come first";
  }
  if (ids(message, "tool_use").some((id) => !ids(messages[at + 1], "tool_result").includes(id))) {
    return "tool_use ids were found without tool_result blocks immediately after";
  }
  if (ids(message, "tool_result").some((id) => !ids(messages[at - 1], "tool_use").includes(id))) {
    return "unexpected tool_use_id found in tool_result blocks";
  }
  return unknownField(message, ["role", "content"]);
}

interface Body {
  system?: string;
  tools?: unknown[];
  messages: Message[];
}

/** Binds a thought to its own text, and to the system prompt, the tools and the messages before it. */
function signatureOf(thinking: string | undefined, { system, tools }: Body, earlier: Message[]) {
  return createHash("sha256")
    .update(JSON.stringify([thinking, system, tools, earlier]))
    .digest("hex");
}

/** The calls that were made after thinking, each by its context and its id. */
const thoughtOver = new Set<string | undefined>();

function objectionToThinking(body: Body): string | undefined {
  const turnStart = body.messages.findLastIndex(
    (message) => message.role === "user" && blocksOf(message)[0]?.type !== "tool_result",
  );
  for (const [at, message] of body.messages.entries()) {
    const blocks = blocksOf(message);
    const earlier = body.messages.slice(0, at);
    const isForged = ({ type, thinking, signature }: Block) =>
      type === "thinking" && signature !== signatureOf(thinking, body, earlier);
    if (blocks.some(isForged)) return "the thinking block is bound to a different conversation";
    const context = signatureOf("", body, earlier);
    const thought = at > turnStart && blocks.some(({ id }) => thoughtOver.has(context + id));
    if (thought && blocks[0]?.type !== "thinking") {
      return "an assistant message in a tool loop must start with its thinking block";
    }
  }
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
    if (!body.tools && messages.flatMap(blocksOf).some(({ type }) => type.startsWith("tool_"))) {
      return "Requests with tool_use or tool_result blocks must define tools";
    }
    return messages.map(objectionToTurn).find(Boolean) ?? objectionToThinking(body);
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

  events({ model, pieces, thinking, calls = [], stop, then, usage, inputTokens, asked }) {
    const thinks = thinking !== undefined;
    const context = signatureOf("", asked, asked.messages);
    for (const { id } of calls) thoughtOver[thinks ? "add" : "delete"](context + id);
    const counts = { input_tokens: inputTokens - 1, cache_read_input_tokens: 1, output_tokens: 1 };
    const message = { type: "message", role: "assistant", model, content: [] };
    const thought = block(0, { type: "thinking", thinking: "" }, [
      ...(thinking ? [{ type: "thinking_delta", thinking }] : []),
      { type: "signature_delta", signature: signatureOf(thinking, asked, asked.messages) },
    ]);
    const deltas = pieces.map((text) => ({ type: "text_delta", text }));
    const first = thinks ? 1 : 0;
    const speaks = pieces.length > 0 || (Boolean(then) && calls.length === 0);
    const content = [
      ...(speaks ? block(first, { type: "text", text: "" }, deltas) : []),
      ...calls.flatMap(({ id, name, arguments: json }, place) =>
        block(
          first + (speaks ? 1 : 0) + place,
          { type: "tool_use", id, name, input: {} },
          halves(json).map((partial_json) => ({ type: "input_json_delta", partial_json })),
        ),
      ),
    ];
    const opening = [
      event("message_start", { message: { ...message, usage: usage ?? counts } }),
      event("ping"),
      ...(thinks ? thought : []),
    ];
    const overloaded = event("error", { error: { type: "overloaded_error", message: "Busy" } });
    if (then)
      return [...opening, ...content.slice(0, -1), ...(then === "error" ? [overloaded] : [])];
    return [
      ...opening,
      ...content,
      event("message_delta", {
        delta: { stop_reason: stop ?? (calls.length > 0 ? "tool_use" : "end_turn") },
        usage: usage === false ? undefined : { input_tokens: null, output_tokens: pieces.length },
      }),
      event("message_stop"),
    ];
  },
};
