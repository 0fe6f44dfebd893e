import { encode, invalid, optionsOf, textArgument } from "../boundary.js";
import type { NewMemory } from "./types.js";

/**
 * Memories as they cross to the core. Reading JSON costs more than indexing does, so the texts cross
 * as strings, and a memory's options are left out if they are those of the memory before it.
 */
interface Batch {
  texts: string[];
  options: (string | undefined)[];
}

type Options = Record<string, unknown>;

function areSame(one: Options, other: Options): boolean {
  const names = Object.keys(one);
  return (
    names.length === Object.keys(other).length &&
    names.every((name) => name in other && one[name] === other[name])
  );
}

export function batchOf(memories: NewMemory[]): Batch {
  if (memories === undefined) throw invalid("memories", "is missing");
  if (!Array.isArray(memories)) throw invalid("memories", "must be a list");
  const batch: Batch = { texts: [], options: [] };
  let previous: Options | undefined;
  for (const memory of memories) {
    const field = `memories[${batch.texts.length}]`;
    const { text, ...options } = optionsOf(memory ?? null, field);
    batch.texts.push(textArgument(text, `${field}.text`));
    batch.options.push(previous && areSame(options, previous) ? undefined : encode({}, options));
    previous = options;
  }
  return batch;
}
