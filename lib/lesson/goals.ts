import { MemoryLabError } from "../../wasm/api/error.js";
import type { MemoryAgent } from "../../wasm/api/index.js";
import type { PromptPart, Settings, Trace, UsedSpan } from "../../wasm/api/types.js";
import { memoize } from "./memoize.js";
import { isQuestion } from "./question-mark.js";
import { otherSetting, type Shortfall, untried } from "./shortfall.js";
import type { Condition } from "./types.js";

type Check<Key extends keyof Condition> = (
  wanted: NonNullable<Condition[Key]>,
  agent: MemoryAgent,
) => Shortfall | undefined;

export const newestExchange = memoize((agent) => {
  const { length } = agent.shortTerm;
  return length > 0 ? agent.explain(length - 1) : undefined;
});

/** The values that the student's notes of one name hold, oldest first. */
export function noted(agent: MemoryAgent, name: string): string[] {
  return agent.journal
    .notes()
    .filter((note) => note.name === name)
    .map((note) => note.value);
}

const settings: Check<"settings"> = (wanted, agent) => {
  const actual = agent.settings;
  const name = (Object.keys(wanted) as (keyof Settings)[]).find(
    (key) => JSON.stringify(actual[key]) !== JSON.stringify(wanted[key]),
  );
  return name && otherSetting(name, actual[name], wanted[name]);
};

const keptTexts = memoize(({ shortTerm }) => shortTerm.window().map((turn) => turn.content));

const window: Check<"window"> = ({ holds, dropped = 0 }, agent) => {
  if (agent.shortTerm.length === 0) return untried;
  const kept = keptTexts(agent);
  const fellOut = agent.shortTerm.length - kept.length;
  if (fellOut < dropped) {
    return { reason: "windowKeeps", slots: { dropped: fellOut, wanted: dropped } };
  }
  if (!holds || JSON.stringify(holds) === JSON.stringify(kept)) return;
  const texts = holds.map((text) => `“${text}”`).join(", ");
  return { reason: "window", slots: { kept: kept.length, dropped: fellOut, texts } };
};

const facts: Check<"facts"> = ({ atLeast = 1, containing = "" }, agent) => {
  const matching = agent.longTerm
    .list()
    .filter((memory) => memory.text.toLowerCase().includes(containing.toLowerCase()));
  if (matching.length >= atLeast) return;
  if (matching.length > 0) {
    return { reason: "facts", slots: { count: matching.length, wanted: atLeast } };
  }
  return containing ? { reason: "factText", slots: { text: containing } } : untried;
};

const partKinds: Record<string, PromptPart["kind"]> = { message: "message", window: "turn" };

function cameFrom(trace: Trace, span: UsedSpan, source: string): boolean {
  // The mock may point at a newer copy in the window; the store has still done its job.
  if (source === "recall")
    return trace.recall.hits.some((hit) => hit.text.includes(span.value ?? ""));
  return trace.parts[span.part]?.kind === partKinds[source];
}

/** A live model reports no spans, so it is held to what the mock finds in the same prompt. */
function spansOf(trace: Trace, agent: MemoryAgent): UsedSpan[] {
  if (trace.isMock) return trace.used;
  const asMock = agent.explain(agent.shortTerm.length - 1, { tokenBudget: trace.tokenBudget });
  return (asMock?.used ?? []).filter(({ value = "" }) =>
    trace.reply.toLowerCase().includes(value.toLowerCase()),
  );
}

const reply: Check<"reply"> = ({ states = [], from, emptyWindow, live, remembered = 0 }, agent) => {
  const trace = newestExchange(agent);
  if (!trace) return untried;
  if (live && trace.isMock) return { reason: "notLive" };

  const turns = trace.parts.filter((part) => part.kind === "turn").length;
  const { hits, searched, words } = trace.recall;
  // A fact that recall cannot find would still fail in a new session, so that is said first.
  const wasAsked = states.length > 0 && (turns === 0 || isQuestion(trace.message));
  if (wasAsked && from === "recall" && searched > 0 && hits.length === 0) {
    if (words.length === 0) return { reason: "noWords" };
    return { reason: "unrecalled", slots: { words: words.join(", ") } };
  }
  if (emptyWindow && turns > 0) return { reason: "windowNotEmpty" };
  if (turns + hits.length < remembered) return { reason: "nothingRemembered" };

  const spans = spansOf(trace, agent);
  const about = (attribute: string) => spans.filter((span) => span.attribute === attribute);
  const attribute = states.find((wanted) => about(wanted).length === 0);
  if (attribute) {
    const partly = states.some((wanted) => about(wanted).length > 0);
    return { reason: partly ? "notTogether" : "unstated", slots: { attribute } };
  }

  const answers = states.length > 0 ? states.map(about) : [spans];
  if (from && !answers.every((group) => group.some((span) => cameFrom(trace, span, from)))) {
    const saidBack =
      !isQuestion(trace.message) && spans.some((span) => cameFrom(trace, span, "message"));
    return saidBack ? untried : { reason: "elsewhere", slots: { from } };
  }
};

const plain = (query: string) =>
  query
    .toLowerCase()
    .replace(/[\p{P}\s]+/gu, " ")
    .trim();

/** A search of the store with the agent's own settings, as the recall box makes it. */
export function searchAs({ settings, longTerm }: MemoryAgent, query: string) {
  const { k, method, userId } = settings;
  return longTerm.explain(query, { k, method, userId });
}

const recall: Check<"recall"> = ({ query, finds }, agent) => {
  const all = noted(agent, "recall");
  const asked = all.filter((own) => !query || plain(own) === plain(query));
  if (asked.length === 0) {
    const text = all.at(-1);
    return text && query ? { reason: "recallOther", slots: { text, query } } : untried;
  }
  if (finds === undefined) return;
  if (asked.some((own) => searchAs(agent, own).hits.length > 0 === finds)) return;
  return { reason: finds ? "recallEmpty" : "recallFound" };
};

const did: Check<"did"> = (widget, agent) =>
  noted(agent, "did").includes(widget) ? undefined : { reason: "did", slots: { widget } };

/** The name and value of the note that a run leaves when it passes the step's tests. */
export const testsPassed = ["tests", "passed"] as const;

const tests: Check<"tests"> = (_, agent) =>
  noted(agent, testsPassed[0]).includes(testsPassed[1]) ? undefined : untried;

export type Checks = { [Key in keyof Condition]?: Check<Key> };

/** The checks that the first lab needs. `goalShortfall` adds the others. */
export const basicChecks = { did, tests, facts, settings, window, recall, reply };

/** The order in which a goal's conditions are checked, and so which fault the student hears of. */
const order = [
  "did",
  "tests",
  "daysAhead",
  "memories",
  "recalled",
  "held",
  "facts",
  "files",
  "settings",
  "window",
  "recall",
  "reply",
] as const;

/** An agent that can build no prompt meets no goal about one. */
export function unlessOverBudget(find: () => Shortfall | undefined): Shortfall | undefined {
  try {
    return find();
  } catch (error) {
    if (error instanceof MemoryLabError && error.code === "over-budget")
      return { reason: "overBudget" };
    throw error;
  }
}

/**
 * The first thing that keeps the agent's state from meeting the condition, if anything does. A goal
 * may also hold a task, or a condition on memories or files. Only `goalShortfall` checks those.
 */
export function shortfall(
  condition: Condition,
  agent: MemoryAgent,
  checks: Checks = basicChecks,
): Shortfall | undefined {
  for (const key of order) {
    const wanted = condition[key];
    const check = checks[key] as Check<typeof key> | undefined;
    const found = wanted === undefined ? undefined : unlessOverBudget(() => check?.(wanted, agent));
    if (found) return found;
  }
}
