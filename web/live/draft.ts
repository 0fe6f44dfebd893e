import type { ModelReply, Usage } from "../../wasm/api/types.js";
import { failure } from "./failure.js";
import { isBlank } from "./prompt.js";
import type { Ending, ReplyEvent } from "./provider.js";

/** Some local models write their thinking into the reply itself. */
const LEADING_THOUGHT = /^\s*<think>[^]*?(?:<\/think>\s*|$)/;

/** A reply while it arrives. */
export class Draft {
  text = "";
  ending?: Ending;
  readonly billed: Partial<Usage> = {};
  #thought = false;

  get thought(): boolean {
    return this.#thought || LEADING_THOUGHT.test(this.text);
  }

  get usage(): Usage | undefined {
    const { inputTokens, outputTokens } = this.billed;
    if (inputTokens === undefined || outputTokens === undefined) return undefined;
    return { inputTokens, outputTokens };
  }

  take(event: ReplyEvent): void {
    if ("text" in event) this.text += event.text;
    else if ("thinking" in event) this.#thought = true;
    else if ("ending" in event) this.ending = event.ending;
    else {
      for (const name of ["inputTokens", "outputTokens"] as const) {
        const count = event.usage[name] ?? -1;
        if (Number.isSafeInteger(count) && count >= 0) this.billed[name] = count;
      }
    }
  }

  /** What may enter memory: never thinking, and never nothing. */
  finish(): ModelReply {
    const text = this.text.replace(LEADING_THOUGHT, "").replace(/\p{Surrogate}/gu, "\uFFFD");
    if (this.ending === "declined") throw failure("declined");
    if (isBlank(text)) throw failure(this.ending === "length" ? "no-room" : "empty-reply");
    return this.usage ? { text, usage: this.usage } : { text };
  }
}
