import { MemoryLabError } from "../../../wasm/api/error.js";
import type { Usage } from "../../../wasm/api/types.js";
import { failure } from "./protocol/failure.js";
import { memoryFunction } from "./protocol/memory-tool.js";
import type { Prompt } from "./protocol/prompt.js";

/** Below this, a reply would be paid for and say nothing. */
const SHORTEST_REPLY = 16;
const TOKENS_AROUND_A_TURN = 8;

export function wholeNumber(value: number, field: string): number {
  if (Number.isSafeInteger(value) && value > 0) return value;
  throw new MemoryLabError("invalid-argument", `${field} must be a whole number above 0.`, field);
}

/** Unlike the lab's estimate, this leans high and goes by bytes, because it guards money. */
export function cautiousTokens(text: string): number {
  return Math.ceil(new TextEncoder().encode(text).length / 3);
}

export function cautiousPromptTokens({ system, messages, rounds }: Prompt): number {
  const texts = [system, ...messages.map((turn) => turn.content)];
  if (rounds) texts.push(JSON.stringify([memoryFunction, rounds]));
  return texts.reduce((sum, text) => sum + cautiousTokens(text) + TOKENS_AROUND_A_TURN, 0);
}

export interface Spent extends Usage {
  calls: number;
  /** How many of those calls the server gave no full count for, so that we had to guess. */
  guessed: number;
}

/** The running total of tokens, and the cap on it. */
export class Meter {
  cap?: number;
  #spent: Spent = { inputTokens: 0, outputTokens: 0, calls: 0, guessed: 0 };
  #held = 0;

  get spent(): Spent {
    return { ...this.#spent };
  }

  /** Sets tokens aside for a call, so that calls which overlap cannot pass the cap together. */
  hold(promptTokens: number, wantedReply: number): { maxTokens: number; release: () => void } {
    const used = this.#spent.inputTokens + this.#spent.outputTokens + this.#held;
    const cap = this.cap ?? Infinity;
    const maxTokens = Math.min(wantedReply, cap - used - promptTokens);
    if (maxTokens < Math.min(wantedReply, SHORTEST_REPLY)) {
      throw failure("token-cap", { used, cap, needed: promptTokens });
    }
    this.#held += promptTokens + maxTokens;
    return { maxTokens, release: () => void (this.#held -= promptTokens + maxTokens) };
  }

  add(billed: Partial<Usage>, guess: Usage): void {
    this.#spent.inputTokens += billed.inputTokens ?? guess.inputTokens;
    this.#spent.outputTokens += billed.outputTokens ?? guess.outputTokens;
    this.#spent.calls += 1;
    if (billed.inputTokens === undefined || billed.outputTokens === undefined) {
      this.#spent.guessed += 1;
    }
  }
}
