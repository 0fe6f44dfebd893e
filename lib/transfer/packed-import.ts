import type { Importable, OwnFile } from "./base/importable.js";
import type { Reading } from "./reading.js";

/**
 * Something to import, with its contents as one text. The page only passes that on, and a text
 * crosses to a worker many times faster than 200,000 messages do.
 */
export interface PackedImport extends Omit<OwnFile, "kind"> {
  kind: Importable["kind"];
  /** What a list of conversations shows of this one. */
  outline?: { turns: number; opening?: string; hasFacts: boolean };
}

export interface PackedReading {
  choices: [PackedImport, ...PackedImport[]];
  warnings: string[];
}

const longestOpening = 200;

function packed(choice: Importable): PackedImport {
  if ("text" in choice) return choice;
  const { kind, format, title, time, warnings } = choice;
  const outline =
    choice.kind === "conversation"
      ? {
          turns: choice.messages.length,
          opening: choice.messages
            .find(({ role }) => role === "user")
            ?.content.slice(0, longestOpening),
          hasFacts: Boolean(choice.facts),
        }
      : undefined;
  return { kind, format, title, time, warnings, outline, text: JSON.stringify(choice) };
}

export function packedReading({ choices: [first, ...rest], warnings }: Reading): PackedReading {
  return { choices: [packed(first), ...rest.map(packed)], warnings };
}

export function unpacked({ kind, text, ...rest }: PackedImport): Importable {
  const isList = kind === "conversation" || kind === "facts";
  return isList ? (JSON.parse(text) as Importable) : { ...rest, kind, text };
}
