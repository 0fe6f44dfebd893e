import type { Core, Message, Probe } from "../../../wasm/api/types.js";
import { type Conversation, syntheticConversation } from "../compare/synthetic-conversation.js";

export const terms = { tokenBudget: 130, conversations: 3, facts: 18, needed: 12 };

const rule: Message = { role: "system", content: "Answer in one sentence." };

export function unseenConversations(seed: number): Conversation[] {
  return Array.from({ length: terms.conversations }, (_, place) => {
    const { turns, questions } = syntheticConversation(
      seed + place,
      24,
      terms.facts / terms.conversations,
    );
    return { turns: [rule, ...turns], questions };
  });
}

export interface Verdict {
  passed: boolean;
  kept: number;
  builtIn: number;
  lost: Probe[];
  largest: number;
  broken: { rule: "overBudget" | "lostSystem" | "lostNewest"; count: number }[];
  /** A rule is broken as early as the first call, which has the system turn alone. */
  brokenAtFirst: boolean;
}

/** Adds up what the core finds in the windows that were chosen for each conversation. */
export function verdictOn(
  { trials }: Core,
  conversations: Conversation[],
  windows: Message[][][],
): Verdict {
  const { tokenBudget } = terms;
  const results = conversations.map((conversation, place) => ({
    ...trials.run({ ...conversation, tokenBudget, approach: "given", windows: windows[place] }),
    builtIn: trials.run({ ...conversation, tokenBudget, strategy: "hierarchical" }).answerable,
  }));
  const total = (name: Verdict["broken"][number]["rule"] | "answerable" | "builtIn") =>
    results.reduce((sum, result) => sum + result[name], 0);
  const broken = (["overBudget", "lostSystem", "lostNewest"] as const)
    .map((name) => ({ rule: name, count: total(name) }))
    .filter(({ count }) => count > 0);
  const first = trials.run({
    turns: [rule],
    questions: [],
    tokenBudget,
    approach: "given",
    windows: windows[0]?.slice(0, 1),
  });
  return {
    passed: broken.length === 0 && total("answerable") >= terms.needed,
    kept: total("answerable"),
    builtIn: total("builtIn"),
    lost: conversations.flatMap(({ questions }, place) =>
      questions.filter((_, asked) => !results[place]?.asked[asked]?.right),
    ),
    largest: Math.max(...results.map((result) => result.largestWindow)),
    broken,
    brokenAtFirst: broken.some(({ rule: name }) => first[name] > 0),
  };
}
