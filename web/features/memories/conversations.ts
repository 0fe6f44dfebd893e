import type { Memory, MemoryAgent, Message } from "../../../wasm/api/types.js";
import { mentions } from "./mentions.js";

export interface Conversation {
  /** Counts from 1. The last is the present one. */
  number: number;
  turns: Message[];
  /** The ids of the memories that were stored during it. */
  stored: Set<string>;
}

interface JournalLine {
  type?: string;
  start?: { shortTerm: { turns: Message[] } };
  turns?: Message[];
  memory?: Memory;
  id?: string;
}

/** Every conversation that an agent's journal still holds, oldest first. */
export function conversationsOf(agent: MemoryAgent): Conversation[] {
  const conversations: Conversation[] = [];
  for (const text of agent.journal.text().trimEnd().split("\n")) {
    const { type, start, turns = [], memory, id } = JSON.parse(text) as JournalLine;
    if (start || type === "new-session") {
      const number = conversations.length + 1;
      conversations.push({ number, turns: start?.shortTerm.turns ?? [], stored: new Set() });
    }
    const current = conversations.at(-1)!;
    if (type === "turns") for (const turn of turns) current.turns.push(turn);
    // An edit leaves only "redacted" where the memory was first stored.
    if (type === "remember" || type === "redacted") current.stored.add(memory?.id ?? id ?? "");
  }
  return conversations;
}

/** The turn that a memory was taken from, if the journal still holds it. */
export function originOf(agent: MemoryAgent, memory: Memory) {
  if (memory.turn === undefined) return undefined;
  const conversations = conversationsOf(agent);
  const known = conversations.find(({ stored }) => stored.has(memory.id));
  // One that came in a checkpoint may be from that checkpoint's conversation, or an older one.
  const conversation = known ?? conversations[0]!;
  const turn = conversation.turns[memory.turn];
  if (!turn || !(known || mentions(turn.content, memory))) return undefined;
  const isPresent = conversation === conversations.at(-1);
  return { conversation: conversation.number, isPresent, place: memory.turn, turn };
}
