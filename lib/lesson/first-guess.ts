/** The statement and the question with which "Why did it forget?" opens. */
import type { Core, MemoryAgent } from "../../wasm/api/types.js";
import { isQuestion } from "./question-mark.js";

const mostOffered = 300;

/** What any user has stored or said, in this session or an earlier one. Oldest first. */
function userStatements(agent: MemoryAgent): string[] {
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

function lastQuestion({ shortTerm }: MemoryAgent): string | undefined {
  const newest = shortTerm.turns(Math.max(0, shortTerm.length - 2));
  return newest.find(({ role, content }) => role === "user" && isQuestion(content))?.content;
}

export const questionAbout = (core: Core, content: string): string | undefined =>
  core.trials.questionsAbout([{ role: "user", content }])[0]?.question;

export function firstGuess(core: Core, agent: MemoryAgent, question = lastQuestion(agent)) {
  const choices = userStatements(agent);
  const store = new core.LongTermMemory();
  // As facts they are found by attribute too. Each has its own speaker, so none replaces another.
  store.rememberAll(choices.map((text, place) => ({ text, kind: "fact", speaker: `${place}` })));
  const closest = question ? store.recall(question, { method: "keyword" })[0]?.text : undefined;
  store.dispose();
  const said = closest ?? choices[0] ?? "";
  return { choices, said, question: question ?? questionAbout(core, said) ?? "" };
}
