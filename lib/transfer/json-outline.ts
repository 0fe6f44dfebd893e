import { limits, Refusal, tooMany } from "./limits.js";

const [QUOTE, COMMA, BACKSLASH] = [0x22, 0x2c, 0x5c];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/**
 * Follows the brackets of JSON text without building anything, so that limits are checked before
 * JSON.parse spends time and memory, and so that a huge list can be parsed an item at a time.
 */
export class JsonOutline {
  depth = 0;
  private inString = false;
  private escaped = false;
  private readonly commas = new Int32Array(limits.depth + 1);

  constructor(private readonly mostEntries = limits.entries) {}

  /** Takes the next piece. Returns where in it the outermost list opens, has commas and closes. */
  read(text: string): number[] {
    const marks: number[] = [];
    for (let at = 0; at < text.length; at++) {
      if (this.inString) {
        at = this.skipString(text, at);
        continue;
      }
      const code = text.charCodeAt(at);
      if (code === QUOTE) this.inString = true;
      else if (code === OPEN_LIST || code === OPEN_OBJECT) {
        if (++this.depth > limits.depth) {
          throw new Refusal(
            "too-deep",
            `The JSON is nested past the limit of ${limits.depth} levels.`,
          );
        }
        this.commas[this.depth] = 0;
        if (this.depth === 1) marks.push(at);
      } else if (this.depth === 0) continue;
      else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
        if (--this.depth === 0) marks.push(at);
      } else if (code === COMMA) {
        if (++this.commas[this.depth]! >= this.mostEntries) throw tooMany("entries in one list");
        if (this.depth === 1) marks.push(at);
      }
    }
    return marks;
  }

  /** The place of the closing quote, or the end of this piece. */
  private skipString(text: string, from: number): number {
    const start = this.escaped ? from + 1 : from;
    this.escaped = false;
    for (let at = start; ; at++) {
      at = text.indexOf('"', at);
      const end = at < 0 ? text.length : at;
      let slashes = 0;
      while (end - slashes > start && text.charCodeAt(end - slashes - 1) === BACKSLASH) slashes++;
      if (at < 0) this.escaped = slashes % 2 === 1;
      else if (slashes % 2 === 0) this.inString = false;
      if (at < 0 || !this.inString) return end;
    }
  }
}
