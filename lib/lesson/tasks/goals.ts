import type { MemoryAgent, Settings, Trace } from "../../../wasm/api/types.js";
import { filesShortfall } from "../files/goals.js";
import {
  basicChecks,
  type Checks,
  newestExchange,
  noted,
  shortfall,
  unlessOverBudget,
} from "../goals.js";
import { daysAhead, held, memories, recalled } from "../long-term/goals.js";
import { askEach, holdsPhrase } from "../probes.js";
import { type Shortfall, untried } from "../shortfall.js";
import type { Requirement } from "../types.js";
import { using } from "../using.js";
import type { TaskCondition } from "./types.js";

type Wanted<Key extends keyof TaskCondition> = NonNullable<TaskCondition[Key]>;

/** A run's output goes into the journal, so a goal can check only this many characters. */
export const longestOutput = 5000;

function wordsOfReply(wanted: Wanted<"reply">, trace: Trace | undefined): Shortfall | undefined {
  if (!trace) return untried;
  const { holds = [], lacks = [], asking } = wanted;
  if (asking && !holdsPhrase(trace.message, asking)) {
    return { reason: "asking", slots: { text: asking } };
  }
  const absent = holds.find((text) => !holdsPhrase(trace.reply, text));
  if (absent) return { reason: "replyLacks", slots: { text: absent } };
  const unwanted = lacks.find((text) => holdsPhrase(trace.reply, text));
  if (unwanted) return { reason: "replyHolds", slots: { text: unwanted } };
}

function maxTokens(wanted: number, trace: Trace | undefined): Shortfall | undefined {
  if (!trace) return untried;
  // A redacted trace has lost memories that its prompt really held.
  if (trace.redacted) return { reason: "notAsked" };
  const actual = trace.tokens.total;
  if (actual > wanted) return { reason: "tokens", slots: { actual, wanted } };
}

function ranges(wanted: Wanted<"ranges">, { settings }: MemoryAgent): Shortfall | undefined {
  for (const [name, { min = -Infinity, max = Infinity }] of Object.entries(wanted)) {
    const actual = settings[name as keyof Settings];
    if (typeof actual !== "number") return { reason: "noNumber", slots: { name } };
    if (actual < min) return { reason: "tooLow", slots: { name, actual, wanted: min } };
    if (actual > max) return { reason: "tooHigh", slots: { name, actual, wanted: max } };
  }
}

const trimLines = (text: string) => text.replace(/[^\S\n]+$/gm, "").trim();

function output(wanted: Wanted<"output">, printed: string | undefined): Shortfall | undefined {
  const { is, holds = [], lacks = [] } = wanted;
  if (printed === undefined) return { reason: "notRun" };
  if (printed.length > longestOutput)
    return { reason: "longOutput", slots: { count: longestOutput } };
  const differs = is !== undefined && trimLines(is) !== trimLines(printed);
  // The advice does not quote what is wanted, because the student could then just print it.
  if (differs || !holds.every((text) => holdsPhrase(printed, text))) {
    return { reason: printed.trim() ? "otherOutput" : "noOutput", slots: { text: printed } };
  }
  const unwanted = lacks.find((text) => holdsPhrase(printed, text));
  if (unwanted) return { reason: "outputHolds", slots: { text: unwanted } };
}

function questions(wanted: Wanted<"questions">, agent: MemoryAgent): Shortfall | undefined {
  const { list, atLeast = list.length, newSession, totalTokens = Infinity } = wanted;
  const answers = newSession
    ? using(agent.branch(agent.journal.length), (copy) => {
        copy.newSession();
        return askEach(copy, list);
      })
    : askEach(agent, list);
  const wrong = answers.filter(({ miss }) => miss);
  const [first] = wrong;
  const right = list.length - wrong.length;
  if (first?.miss && right < atLeast) {
    const { probe, trace, miss } = first;
    const slots = {
      right,
      total: list.length,
      wanted: atLeast,
      ask: probe.ask,
      reply: trace.reply,
    };
    return { reason: "questions", slots: { ...slots, miss: miss.reason, text: miss.text } };
  }
  const actual = answers.reduce((sum, { trace }) => sum + trace.tokens.total, 0);
  if (actual > totalTokens)
    return { reason: "totalTokens", slots: { actual, wanted: totalTokens } };
}

function taskShortfall(task: TaskCondition, agent: MemoryAgent): Shortfall | undefined {
  return (
    (task.output && output(task.output, noted(agent, "output").at(-1))) ??
    (task.ranges && ranges(task.ranges, agent)) ??
    (task.reply && wordsOfReply(task.reply, newestExchange(agent))) ??
    (task.maxTokens ? maxTokens(task.maxTokens, newestExchange(agent)) : undefined) ??
    (task.questions && questions(task.questions, agent))
  );
}

export const allChecks: Required<Checks> = {
  ...basicChecks,
  daysAhead,
  memories,
  recalled: (wanted, agent) => recalled(wanted, newestExchange(agent)),
  held: (_, agent) => held(newestExchange(agent)),
  files: filesShortfall,
};

/** The first thing that keeps the agent from meeting a whole goal, its task included. */
export function goalShortfall(goal: Requirement, agent: MemoryAgent): Shortfall | undefined {
  return shortfall(goal, agent, allChecks) ?? unlessOverBudget(() => taskShortfall(goal, agent));
}
