import type { MemoryAgent, PromptPart, Turn } from "../../wasm/api/types.js";

export interface Difference {
  /** How many entries both have. */
  shared: number;
  /** The entries that only the first has, and those that only the second has. */
  only: [string[], string[]];
}

export type Comparison = Record<"turns" | "facts" | "files" | "settings", Difference>;

export const isSame = ({ only }: Difference): boolean => only.every((own) => own.length === 0);

export function turnLine({ role, content, toolCalls = [] }: Turn): string {
  const calls = toolCalls.map((call) => `${call.name}(${call.arguments})`);
  return `${role}: ${[content, ...calls].filter(Boolean).join(" ")}`;
}

export function settingLines({ settings }: MemoryAgent): string[] {
  return Object.entries(settings).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
}

const factLines = ({ longTerm }: MemoryAgent) =>
  longTerm.list().map(({ text, userId }) => (userId ? `${text} (${userId})` : text));

const fileLines = ({ files }: MemoryAgent) =>
  files.list().map(({ path, text }) => `${path}: ${text}`);

/** Two conversations share their turns up to the first one that differs. */
function afterCommonPrefix(first: string[], second: string[]): Difference {
  let shared = 0;
  while (shared < first.length && first[shared] === second[shared]) shared++;
  return { shared, only: [first.slice(shared), second.slice(shared)] };
}

function setDifference(first: string[], second: string[]): Difference {
  const without = (lines: string[], others: Set<string>) =>
    lines.filter((line) => !others.has(line));
  const only: Difference["only"] = [
    without(first, new Set(second)),
    without(second, new Set(first)),
  ];
  return { shared: first.length - only[0].length, only };
}

export function compareAgents(first: MemoryAgent, second: MemoryAgent): Comparison {
  const turnLines = ({ shortTerm }: MemoryAgent) => shortTerm.turns().map(turnLine);
  return {
    turns: afterCommonPrefix(turnLines(first), turnLines(second)),
    facts: setDifference(factLines(first), factLines(second)),
    files: setDifference(fileLines(first), fileLines(second)),
    settings: setDifference(settingLines(first), settingLines(second)),
  };
}

/** Compares the prompts that two agents would build for one message. */
export function comparePrompts(agents: MemoryAgent[], message: string) {
  const traces = agents.map((agent) => agent.preview(message));
  const parts: PromptPart[][] = traces.map((trace) => trace.parts);
  return { parts, same: new Set(traces.map(({ request }) => JSON.stringify(request))).size === 1 };
}
