import { encode, invalid, optionsOf, textArgument } from "../boundary.js";
import type { NewMemory } from "./types.js";

/**
 * Memories as they cross to the core. Reading JSON costs as much as indexing does, so texts and times
 * cross as strings. The other options are left out where they repeat those of the memory before.
 */
interface Batch {
  texts: string[];
  times: (string | undefined)[];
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
  const batch: Batch = { texts: [], times: [], options: [] };
  let previous: Options | undefined;
  for (const memory of memories) {
    const field = `memories[${batch.texts.length}]`;
    const { text, time, ...options } = optionsOf(memory ?? null, field);
    batch.texts.push(textArgument(text, `${field}.text`));
    batch.times.push(time === undefined ? time : textArgument(time, `${field}.time`));
    batch.options.push(previous && areSame(options, previous) ? undefined : encode({}, options));
    previous = options;
  }
  return batch;
}
