import type { Core, MemoryAgent } from "../../wasm/api/index.js";
import type { JournalText } from "./record.js";

/** A journal that has not been replayed, and so cannot change. */
const asStored = (text: string): JournalText => ({ length: 1, revision: 0, text: () => text });

/** The agents behind a student's work. A stored journal is replayed when it is first needed. */
export class Journals {
  readonly #core: Core;
  readonly #stored: Map<string, JournalText>;
  readonly #agents = new Map<string, MemoryAgent>();
  /** The text as it was last read, so that a long journal is not written out for every message. */
  readonly #read = new WeakMap<MemoryAgent, { length: number; revision: number; text: string }>();

  constructor(core: Core, stored: Record<string, string>) {
    this.#core = core;
    this.#stored = new Map(Object.entries(stored).map(([id, text]) => [id, asStored(text)]));
  }

  /** Throws if the stored text does not replay. */
  agent(id: string): MemoryAgent {
    let agent = this.#agents.get(id);
    if (!agent) {
      agent = this.#core.MemoryAgent.replay(this.#stored.get(id)?.text() ?? "");
      this.#agents.set(id, agent);
      this.#stored.delete(id);
    }
    return agent;
  }

  /** Ids are random, so that those of two tabs, or of a step and its reset, never collide. */
  add(agent: MemoryAgent): string {
    const id = crypto.getRandomValues(new BigUint64Array(1)).join("");
    this.#agents.set(id, agent);
    return id;
  }

  text(id: string): string {
    const agent = this.#agents.get(id);
    if (!agent) return this.#stored.get(id)?.text() ?? "";
    const { journal } = agent;
    const { length, revision } = journal;
    const last = this.#read.get(agent);
    const text =
      last?.revision === revision ? last.text + journal.text(last.length) : journal.text();
    this.#read.set(agent, { length, revision, text });
    return text;
  }

  /** The journals for a save. Those not replayed are among them, since storage may not have them. */
  forSaving(ids: string[]): Map<string, JournalText> {
    return new Map(
      ids.flatMap((id) => {
        const journal = this.#agents.get(id)?.journal ?? this.#stored.get(id);
        return journal ? [[id, journal]] : [];
      }),
    );
  }

  release(id: string): void {
    this.#agents.get(id)?.dispose();
    this.#agents.delete(id);
    this.#stored.delete(id);
  }
}
