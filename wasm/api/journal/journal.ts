import { roles } from "../../generated/constants.js";
import type { Agent } from "../../generated/core.js";
import { countArgument, optionalCount, rawText, textArgument } from "../boundary.js";
import type { Handle } from "../handle.js";
import type { Journal } from "./types.js";

/** A live view of an agent's journal. */
export function journalOf(agent: Handle<Agent>): Journal {
  return {
    get length() {
      return agent.raw.journalLength;
    },
    get revision() {
      return agent.raw.journalRevision;
    },
    text: (offset) => agent.raw.journalText(optionalCount(offset, "offset")),
    append: (lines) => agent.raw.appendToJournal(rawText(lines)),
    notes: () => agent.raw.notes(),
    offsetBefore: (turn) => agent.raw.offsetBefore(countArgument(turn, "turn")),
    conversations: () => agent.raw.conversations(),
    sourceOf(id) {
      const source = agent.raw.sourceOf(textArgument(id, "id"));
      if (!source) return undefined;
      const { message, ...place } = source;
      return { ...place, role: roles[message.role.value], content: message.content };
    },
  };
}
