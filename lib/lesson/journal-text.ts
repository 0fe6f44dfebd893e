import type { MemoryAgent } from "../../wasm/api/index.js";
import type { JournalText, PackedWork } from "./record.js";

/** With more characters than this, work on a text or a journal can hold up the page. */
export const longText = 100_000;

const journals = new WeakMap<MemoryAgent, JournalText>();

function remembering({ journal }: MemoryAgent): JournalText {
  let last: { length: number; revision: number; text: string } | undefined;
  return {
    get length() {
      return journal.length;
    },
    get revision() {
      return journal.revision;
    },
    text(offset) {
      if (offset !== undefined) return journal.text(offset);
      const { length, revision } = journal;
      const text =
        last?.revision === revision ? last.text + journal.text(last.length) : journal.text();
      last = { length, revision, text };
      return text;
    },
  };
}

/** An agent's journal, which remembers its text so that the core writes each event out only once. */
export function journalOf(agent: MemoryAgent): JournalText {
  if (!journals.has(agent)) journals.set(agent, remembering(agent));
  return journals.get(agent)!;
}

export const isLongWork = ({ journals }: PackedWork): boolean =>
  Object.values(journals).some(({ length }) => length > longText);

/** Work that only has to replay the journal once stays quick for `times` as long as other work. */
export const isLong = (agent: MemoryAgent, times = 1): boolean =>
  journalOf(agent).text().length > times * longText;
