import type { MemoryAgent, Message } from "../../wasm/api/types.js";

const mostOffered = 300;

function turnsInJournal(agent: MemoryAgent): Message[] {
  return agent.journal
    .text()
    .split("\n")
    .filter((line) => line.includes('"turns"'))
    .flatMap((line) => (JSON.parse(line) as { turns?: Message[] }).turns ?? []);
}

/** What the user has stored or said, in this session or an earlier one. Oldest first. */
export function thingsSaid(agent: MemoryAgent): string[] {
  const said = [...turnsInJournal(agent), ...agent.shortTerm.turns()]
    .filter(({ role }) => role === "user")
    .map(({ content }) => content);
  const stored = agent.longTerm.list({ userId: agent.settings.userId }).map(({ text }) => text);
  const all = [...new Set([...said, ...stored])].filter((text) => /[^?？\s]\s*$/.test(text));
  // Of a long conversation, both ends: the start is what gets forgotten.
  if (all.length <= mostOffered) return all;
  return [...all.slice(0, mostOffered / 2), ...all.slice(-mostOffered / 2)];
}
