import type { MemoryAgent } from "../../wasm/api/index.js";
import type { Trace } from "../../wasm/api/types.js";
import { memoize } from "./memoize.js";
import { newestExchange, noted } from "./goals.js";

/** The lines of the course's terminal lab, each filled in from the engine. `next` is the next prompt. */
type Printer = (agent: MemoryAgent, next: () => Trace) => string[];

const turnsShown = 24;
const charactersShown = 18;
const turnsPrinted = 8;

const replies: Printer = ({ shortTerm }) => {
  const from = Math.max(0, shortTerm.length - turnsPrinted);
  return shortTerm
    .turns(from)
    .flatMap(({ role, content }, index) =>
      role === "assistant" ? [`turn ${Math.ceil((from + index) / 2)}: ${content}`] : [],
    );
};

const holds: Printer = (_, next) => {
  const { loaded, tokens, tokenBudget } = next();
  return loaded.turns === 0
    ? []
    : [
        `short-term now holds ${loaded.turns} turns; ${tokens.history} tokens in the window (budget ${tokenBudget})`,
      ];
};

const window: Printer = (_, next) => {
  const { parts, loaded } = next();
  const kept = parts.filter((part) => part.kind === "turn");
  if (kept.length === loaded.turns) return [];
  const starts = kept
    .slice(-turnsShown)
    .map(({ text }) => `'${[...text].slice(0, charactersShown).join("")}'`);
  if (kept.length > turnsShown) starts.unshift(`…${kept.length - turnsShown} more`);
  return [`window keeps only the most recent turns: [${starts.join(", ")}]`];
};

const stored: Printer = ({ longTerm }) =>
  longTerm.size > 0 ? ["session 1 stored a durable fact and saved it to user_memory.json"] : [];

const fresh: Printer = memoize((agent) => {
  const first = agent.shortTerm.length > 1 ? agent.explain(1) : undefined;
  return first?.recall.hits.length ? [`session 2 (fresh conversation) asks: ${first.reply}`] : [];
});

const resumed: Printer = (agent) => {
  const trace = noted(agent, "did").includes("resume") ? newestExchange(agent) : undefined;
  return trace?.recall.hits.length ? [`resumed agent still recalls: ${trace.reply}`] : [];
};

const deps: Printer = (agent) => (noted(agent, "deps").at(-1) === "ok" ? ["deps ok"] : []);

const printers: Record<string, Printer> = { deps, replies, holds, window, stored, fresh, resumed };

export function printed(
  names: string[],
  agent: MemoryAgent,
  next = () => agent.preview(""),
): string[] {
  return names.flatMap((name) => printers[name]?.(agent, next) ?? []);
}
