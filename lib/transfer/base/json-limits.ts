import { limits, Refusal, tooMany } from "./limits.js";

/** Enforces the limits on nesting and on entries, as a parser reports brackets and commas. */
export class JsonLimits {
  /** Each list or object that is still open has its number of entries here. */
  private readonly entries: number[] = [];

  get depth(): number {
    return this.entries.length;
  }

  open(): void {
    if (this.entries.push(1) <= limits.depth) return;
    throw new Refusal("too-deep", `The JSON is nested past the limit of ${limits.depth} levels.`);
  }

  close(): void {
    this.entries.pop();
  }

  comma(): void {
    if (++this.entries[this.depth - 1]! > limits.entries) throw tooMany("entries in one list");
  }
}
