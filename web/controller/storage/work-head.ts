import type { WorkRecord } from "../../../lib/lesson/record.js";
import { checksum } from "../../../lib/transfer/checksum.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import type { KeySpace } from "./key-space.js";
import { partNames, type JournalLayout } from "./stored-journal.js";

export interface DamagedJournal {
  id: string;
  name: string;
  why: string;
  layout: JournalLayout;
}

/** The head names every part that the work needs. Writing it is what completes a save. */
export interface WorkHead {
  record: WorkRecord;
  journals: Record<string, JournalLayout>;
  damaged: DamagedJournal[];
}

export const HEAD = "work:";

let checkHead: ((value: unknown) => void) | undefined;

/**
 * A first visit reads only heads that it has just written, so the checksum is enough for it. Code
 * that opens any other head first imports head-schema.ts, which sets a check of each field.
 */
export function setHeadCheck(check: typeof checkHead): void {
  checkHead = check;
}

export function encodeHead(head: WorkHead): string {
  const json = JSON.stringify(head);
  return `${checksum(json).toString(36)} ${json}`;
}

/** If the checksum is right but the value is not a head, `fault` names the field to blame. */
export function readHead(text: string): { head?: WorkHead; fault?: string } {
  const gap = text.indexOf(" ");
  const json = text.slice(gap + 1);
  if (gap <= 0 || text.slice(0, gap) !== checksum(json).toString(36)) return {};
  try {
    const head: unknown = JSON.parse(json);
    checkHead?.(head);
    return { head: head as WorkHead };
  } catch (error) {
    return { fault: sentenceOf(error) };
  }
}

/** Returns undefined if the value is not exactly as it was written, or is not a head. */
export const decodeHead = (text = ""): WorkHead | undefined => readHead(text).head;

/** `head`, with these steps as `earlier` has them. A step's ticks always go with its journals. */
export function withStepsOf(
  earlier: WorkHead | undefined,
  steps: string[],
  head: WorkHead,
): WorkHead {
  const mix = <Value>(
    tableOf: (from: WorkHead) => Record<string, Value> | undefined,
    stepOf: (key: string, from: WorkHead) => string = (key) => key,
  ) => {
    const entriesOf = (from: WorkHead) =>
      Object.entries(tableOf(from) ?? {}).filter(
        ([key]) => steps.includes(stepOf(key, from)) === (from === earlier),
      );
    return Object.fromEntries([...(earlier ? entriesOf(earlier) : []), ...entriesOf(head)]);
  };
  const ownerOf = (journal: string, { record }: WorkHead) => record.journals[journal]?.step ?? "";
  return {
    ...head,
    record: {
      ...head.record,
      steps: mix(({ record }) => record.steps),
      stamps: mix(({ record }) => record.stamps),
      journals: mix(({ record }) => record.journals, ownerOf),
    },
    journals: mix(({ journals }) => journals, ownerOf),
  };
}

/** For a damaged head, these are the parts whose name it still mentions. */
export function partsNeededBy(keys: KeySpace, headText: string): string[] {
  const head = decodeHead(headText);
  if (!head) return keys.names("part:").filter((part) => mentions(headText, part));
  const layouts = [...Object.values(head.journals), ...head.damaged.map(({ layout }) => layout)];
  return layouts.flatMap(partNames);
}

/** Removes those of `parts` that no head needs. */
export function releaseParts(keys: KeySpace, parts: string[]): void {
  if (parts.length === 0) return;
  const unused = new Set(parts);
  for (const name of keys.names(HEAD)) {
    const text = keys.get(name) ?? "";
    for (const part of partsNeededBy(keys, text)) unused.delete(part);
  }
  for (const part of unused) keys.remove(part);
}

function mentions(damagedHead: string, part: string): boolean {
  return damagedHead.includes(part.slice(part.indexOf(":") + 1, part.indexOf(".")));
}
