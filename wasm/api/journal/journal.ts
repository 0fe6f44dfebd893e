import type { AgentHandle } from "../../generated/core.js";
import { type Bindings, checked, decoded, encode } from "../boundary.js";
import type { Handle } from "../handle.js";
import type { Journal } from "./types.js";

/** A live view of an agent's journal. */
export function journalOf(core: Bindings, agent: Handle<AgentHandle>): Journal {
  return {
    get length() {
      return decoded<number>(core.journalLength(agent.raw));
    },
    get revision() {
      return decoded<number>(core.journalRevision(agent.raw));
    },
    text: (offset) =>
      checked<string>(
        offset === undefined
          ? core.journalText(agent.raw)
          : core.journalTextFrom(agent.raw, encode({ offset })),
      ),
    notes: () => decoded(core.journalNotes(agent.raw)),
    offsetBefore: (turn) =>
      decoded<number | null>(core.offsetBefore(agent.raw, encode({ turn }))) ?? undefined,
  };
}
