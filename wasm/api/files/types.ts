import type { EntryType } from "../../generated/constants.js";
import type { ToolResult } from "../model/types.js";

export interface FileSettings {
  /** Offers the model the memory tool over `agent.files`. Absent means false. */
  memoryTool?: boolean;
}

/** A call of Anthropic's memory tool. */
export type MemoryCommand =
  | { command: "view"; path: string; view_range?: number[] }
  | { command: "create"; path: string; file_text: string }
  | { command: "str_replace"; path: string; old_str: string; new_str?: string }
  | { command: "insert"; path: string; insert_line: number; insert_text: string }
  | { command: "delete"; path: string }
  | { command: "rename"; old_path: string; new_path: string };

export interface MemoryFile {
  path: string;
  text: string;
}

export type { EntryType };

export interface EntryOptions {
  /** "user" unless given. */
  type?: EntryType;
  /** A few words for the file's name. Unless given, the text's first. */
  name?: string;
  tags?: string[];
  time?: string;
  /** Stops as a crash might: after the entry, before the index. */
  cutOff?: boolean;
}

/** Where the index and the entries disagree, by path. */
export interface IndexFaults {
  /** Entries that the index does not name. */
  orphans: string[];
  /** Entries that the index links to, and that are gone. */
  missing: string[];
}

/** An agent's folder, /memories. */
export interface MemoryFiles {
  /** One call of the memory tool. A malformed call gets an error result and changes nothing. */
  run(command: MemoryCommand): ToolResult;
  /** Every file, by path. */
  list(): MemoryFile[];
  /** Writes an entry and then its line in the index. Returns the entry's path. */
  write(text: string, options?: EntryOptions): string;
  check(): IndexFaults;
  /** Fixes what `check` finds, as `newSession` does. */
  repair(): void;
  /** Puts these files in place of all that are there: all of them, or none. */
  replaceAll(files: MemoryFile[]): void;
}
