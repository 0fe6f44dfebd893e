/** Texts and times that are the same in every run. */
import type { Core, Message, NewMemory, Settings, StoreRules } from "../../../wasm/api/index.js";
import { range } from "./measure.js";

const syllables = ["ba", "de", "fi", "go", "ku", "la", "mo", "ni", "pu", "ro"];

/** A different word of the same length for each number below 100,000. */
export const word = (at: number): string =>
  `${String(at).padStart(5, "0")}k`.replace(/\d/g, (digit) => syllables[Number(digit)] ?? "");

export const name = (at: number): string => word(at).replace(/^./, (first) => first.toUpperCase());

/** Days are counted from the start of 1950, so every sample lies in the past. */
export const day = (at: number): string => new Date(Date.UTC(1950, 0, 1 + at)).toISOString();

/** Visits each number below n once, in a scattered order, since the factor is a large prime. */
export const scattered = (at: number, n: number): number => (at * 2_654_435_761) % n;

export const note = (at: number): NewMemory => ({ text: `The ${word(at)} report is on the desk.` });

export const home = (at: number): NewMemory => ({
  text: `I live in ${name(at)}.`,
  kind: "fact",
  time: day(at),
});

export const turn = (at: number): Message =>
  at % 2
    ? { role: "assistant", content: `That sounds good. Tell me more about ${word(at)}.` }
    : { role: "user", content: `We walked to ${name(at)} today. My ${word(at)} is blue.` };

/** Messages of n parts each. */
export const longMessages: Record<string, (n: number) => string> = {
  sentences: (n) => range(n, (at) => `My ${word(at)} is ${name(at)}.`).join(" "),
  "run-on clauses": (n) => range(n, (at) => `I like ${word(at)}`).join(" and "),
  "list items": (n) => `Please buy these:\n${range(n, (at) => `- one ${word(at)}`).join("\n")}`,
  "repeats of a word": (n) => "really ".repeat(n),
};

export function storeWith(core: Core, memories: NewMemory[], rules?: StoreRules) {
  const store = new core.LongTermMemory(rules);
  return { store, ids: store.rememberAll(memories) };
}

export function agentWith(core: Core, turns: Message[], settings?: Partial<Settings>) {
  const agent = new core.MemoryAgent(settings);
  for (const { role, content } of turns) agent.shortTerm.add(role, content);
  return agent;
}
