import type { Core, MemoryAgent } from "../../wasm/api/index.js";
import { journalOf } from "./journal-text.js";
import type { JournalText } from "./record.js";

/** A journal that has not been replayed, and so cannot change. */
const asStored = (text: string): JournalText => ({ length: 1, revision: 0, text: () => text });

/** The agents behind a student's work. A stored journal is replayed when it is first needed. */
export class Journals {
  readonly #core: Core;
  readonly #stored: Map<string, JournalText>;
  readonly #agents: Map<string, MemoryAgent>;

  /** `replayed` holds the agents of those stored journals that have been replayed already. */
  constructor(core: Core, stored: Record<string, string>, replayed?: Map<string, MemoryAgent>) {
    this.#agents = new Map(replayed);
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

  replayed(id: string): MemoryAgent | undefined {
    return this.#agents.get(id);
  }

  /** Ids are random, so that those of two tabs, or of a step and its reset, never collide. */
  add(agent: MemoryAgent): string {
    const id = crypto.getRandomValues(new BigUint64Array(1)).join("");
    this.#agents.set(id, agent);
    return id;
  }

  text(id: string): string {
    return this.#journal(id)?.text() ?? "";
  }

  /** The journals for a save. Those not replayed are among them, since storage may not have them. */
  forSaving(ids: string[]): Map<string, JournalText> {
    return new Map(
      ids.flatMap((id) => {
        const journal = this.#journal(id);
        return journal ? [[id, journal]] : [];
      }),
    );
  }

  #journal(id: string): JournalText | undefined {
    const agent = this.#agents.get(id);
    return agent ? journalOf(agent) : this.#stored.get(id);
  }

  release(id: string): void {
    this.#agents.get(id)?.dispose();
    this.#agents.delete(id);
    this.#stored.delete(id);
  }
}
