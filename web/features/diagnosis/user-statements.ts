import { isQuestion } from "../../../lib/lesson/question-mark.js";
import type { MemoryAgent } from "../../../wasm/api/types.js";

const mostOffered = 300;

/** What any user has stored or said, in this session or an earlier one. Oldest first. */
export function userStatements(agent: MemoryAgent): string[] {
  const said = agent.journal
    .conversations()
    .flat()
    .filter(({ role }) => role === "user")
    .map(({ content }) => content);
  const stored = agent.longTerm
    .list({ status: "all" })
    .filter(({ speaker }) => speaker !== "assistant")
    .map(({ text }) => text);
  const all = [...new Set([...said, ...stored])].filter((text) => text.trim() && !isQuestion(text));
  // A long conversation offers both of its ends, because the start is what gets forgotten.
  if (all.length <= mostOffered) return all;
  return [...all.slice(0, mostOffered / 2), ...all.slice(-mostOffered / 2)];
}
