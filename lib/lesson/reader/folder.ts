import { unicodeDecoder } from "../../transfer/text-decoding.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import type { Mistake, Report } from "./mistakes.js";

export type LabFiles = Record<string, string | Uint8Array>;

export const largestFile = 1024 * 1024;

/** A lab's files, found without regard to letter case, and the mistakes seen in them so far. */
export class Folder {
  readonly mistakes: Mistake[] = [];
  /** What does not stop the lab from running, but is unlikely to be meant. */
  readonly warnings: Mistake[] = [];
  readonly #files = new Map<string, { name: string; content: string | Uint8Array }>();

  constructor(files: LabFiles) {
    for (const [name, content] of Object.entries(files)) {
      this.#files.set(keyOf(name), { name, content });
    }
  }

  get names(): string[] {
    return [...this.#files.values()].map(({ name }) => name);
  }

  has(name: string): boolean {
    return this.#files.has(keyOf(name));
  }

  reporter(name: string): Report {
    const file = this.#files.get(keyOf(name))?.name ?? name;
    return (line, message) => this.mistakes.push({ file, line, message });
  }

  bytes(name: string): Uint8Array | undefined {
    const content = this.#files.get(keyOf(name))?.content;
    if (content === undefined) return undefined;
    if (content.length > largestFile) {
      this.reporter(name)(1, "This file is larger than the limit of 1 MB.");
      return undefined;
    }
    return typeof content === "string" ? new TextEncoder().encode(content) : content;
  }

  /** The file's text with plain line ends, or nothing if it is absent or unreadable. */
  text(name: string): string | undefined {
    const bytes = this.bytes(name);
    if (!bytes) return undefined;
    let text: string;
    try {
      text = unicodeDecoder(bytes).decode(bytes).replace(/\r\n?/g, "\n");
    } catch (error) {
      this.reporter(name)(1, sentenceOf(error));
      return undefined;
    }
    const damage = text.search(/[\0\uFFFD]/);
    if (damage < 0) return text;
    const line = text.slice(0, damage).split("\n").length;
    this.reporter(name)(line, "This line is not UTF-8 text. Save the file as UTF-8.");
    return undefined;
  }
}

export function keyOf(name: string): string {
  return name.normalize().toLowerCase().replace(/^\.\//, "");
}
