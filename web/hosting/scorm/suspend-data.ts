import type { PackedWork, WorkRecord } from "../../../lib/lesson/record.js";
import { makeLink, readLink } from "../../../lib/transfer/link.js";
import { parseWork } from "../../work/replace-work.js";

/** What SCORM 1.2 promises to keep in `cmi.suspend_data`. */
const suspendLimit = 4096;

/** Deflate could not bring a longer journal near the limit, so it is not tried. */
const longestJournal = 16 * suspendLimit;

const encode = (work: PackedWork) => makeLink("", { kind: "work", text: JSON.stringify(work) });

/**
 * The work as ASCII within the limit. Chats are left out, the longest first, until it fits; then
 * code and written answers. Which goals were met always stays.
 */
export function toSuspendData({ record, journals }: PackedWork): string {
  const kept = Object.entries(journals)
    .filter(([, text]) => text.length <= longestJournal)
    .sort(([, a], [, b]) => a.length - b.length);
  do {
    const data = encode({ record, journals: Object.fromEntries(kept) });
    if (data.length <= suspendLimit) return data;
  } while (kept.pop());
  return encode({ record: ticksOf(record), journals: {} });
}

function ticksOf(record: WorkRecord): WorkRecord {
  const tick = { journal: "", offset: 0, time: record.changed };
  const steps = Object.entries(record.steps).map(([id, { met, hints, shown, prediction }]) => {
    const ticks = met.map((evidence) => evidence && tick);
    return [id, { journal: "", met: ticks, hints, shown, prediction }] as const;
  });
  return { ...record, steps: Object.fromEntries(steps), journals: {} };
}

/** Throws if the LMS damaged the data. */
export function fromSuspendData(data: string): PackedWork | undefined {
  const text = readLink(data)?.text;
  if (text === undefined) return undefined;
  const work = parseWork(text);
  const { record, journals } = work;
  // A step whose journal is not listed starts afresh and keeps its ticks.
  const listed = Object.entries(record.journals).filter(([id]) => id in journals);
  record.journals = Object.fromEntries(listed);
  return work;
}
