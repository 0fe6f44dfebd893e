import { type Bindings, decoded, encode, optionsOf } from "../boundary.js";
import { throwIfAborted } from "./abort.js";
import type { Model } from "./types.js";

export function mockModelOf(core: Bindings): Model {
  return {
    name: "mock",
    async complete(request, options) {
      const { signal, onText } = optionsOf(options);
      await Promise.resolve(); // Like any model, it answers only after the call has returned.
      throwIfAborted(signal);
      const text = decoded<string>(core.mockReply(encode({}, optionsOf(request, "request"))));
      onText?.(text);
      return { text };
    },
  };
}
