import { type Bindings, decoded, optionsOf } from "../boundary.js";
import { throwIfAborted } from "./abort.js";
import { encodeRequest } from "./encode-request.js";
import type { Model, ToolCall } from "./types.js";

export function mockModelOf(core: Bindings): Model {
  return {
    name: "mock",
    async complete(request, options) {
      const { signal, onText } = optionsOf(options);
      await Promise.resolve(); // Like any model, it answers only after the call has returned.
      throwIfAborted(signal);
      const encoded = encodeRequest(request);
      const toolCalls = request?.memoryTool ? decoded<ToolCall[]>(core.mockToolCalls(encoded)) : [];
      if (toolCalls.length > 0) return { text: "", toolCalls };
      const text = decoded<string>(core.mockReply(encoded));
      onText?.(text);
      return { text };
    },
  };
}
