/**
 * A goal's check says which condition fails. This looks further, for the cause that the student can
 * do something about: the last message is out of date, or a memory did not reach the prompt.
 */
import type { Core, MemoryAgent } from "../../wasm/api/index.js";
import type { Memory, PromptPart, Trace } from "../../wasm/api/types.js";
import { newestExchange } from "./goals.js";
import { learnerOf } from "./learner.js";
import { holdsText } from "./long-term/actions.js";
import { otherSetting, type Shortfall } from "./shortfall.js";
import { goalShortfall } from "./tasks/goals.js";
import type { Requirement } from "./types.js";

/** A large store is not read from end to end just to give advice. */
const memoriesRead = 200;

function ownMemories({ longTerm, settings }: MemoryAgent, status: "live" | "retired"): Memory[] {
  return longTerm
    .list({ status })
    .filter(({ userId = "" }) => userId === (settings.userId ?? ""))
    .slice(-memoriesRead);
}

const gives = (core: Core, text: string, attribute: string) =>
  core.statementsIn(text).some((said) => said.attribute === attribute && !said.negated);

/** Whether the store or a setting has changed since the newest reply. */
function changedSinceReply({ journal, shortTerm }: MemoryAgent): boolean {
  const lines = journal.text(journal.offsetBefore(shortTerm.length - 1) ?? 0).trimEnd();
  const events = lines.split("\n").map((line) => JSON.parse(line) as Record<string, unknown>);
  const place = events.findLastIndex(({ type }) => type === "exchange");
  // An exchange can itself leave a setting behind, which then has the same time.
  const isOwn = ({ type, time }: Record<string, unknown>) =>
    type === "agent-settings" && time === events[place]?.time;
  return events.slice(place + 1).some((event) => event.type !== "note" && !isOwn(event));
}

/** Why a memory that is stored and live did not reach the prompt. */
function whyLeftOut(
  { id, text }: Memory,
  { recall, written }: Trace,
  agent: MemoryAgent,
): Shortfall {
  if (written.memories.includes(id)) return { reason: "justStored", slots: { text } };
  const { query, method, read, cue, words, hits } = recall;
  if (read === "lazy" && !cue) return { reason: "noCue" };
  if (read === "session-start" || hits.some((hit) => hit.id === id)) {
    return { reason: "leftOut", slots: { text } };
  }
  if (method !== "words" && method !== "keyword") return { reason: "leftOut", slots: { text } };
  if (words.length === 0) return { reason: "noWords" };

  const { userId, k } = agent.settings;
  const everyMatch = { method, userId, k: Math.max(1, agent.longTerm.size), threshold: 0 };
  const match = agent.longTerm.explain(query, everyMatch).hits.find((hit) => hit.id === id);
  if (!match) return { reason: "noSharedWord", slots: { text, words: words.join(", ") } };
  const hadRoom = hits.length < k || match.relevance < (recall.threshold ?? 0);
  return { reason: hadRoom ? "leftOut" : "outranked", slots: { text } };
}

/** What would keep the goal from being met even if the student asked again now. */
function standingFault(core: Core, goal: Requirement, agent: MemoryAgent): Shortfall | undefined {
  const { settings } = agent;
  for (const name of ["userId", "read"] as const) {
    const wanted = goal.recalled?.[name];
    if (wanted && wanted !== settings[name]) return otherSetting(name, settings[name], wanted);
  }
  if (goal.reply?.from !== "recall") return;
  const live = ownMemories(agent, "live");
  const attribute = goal.reply.states?.find(
    (wanted) =>
      !live.some(({ text, attribute }) => attribute === wanted || gives(core, text, wanted)),
  );
  if (attribute) return { reason: "notStored", slots: { attribute } };
}

function whyNotRecalled(text: string, trace: Trace, agent: MemoryAgent): Shortfall | undefined {
  const holder = (status: "live" | "retired") =>
    ownMemories(agent, status).findLast((memory) => holdsText(memory.text, text));
  const live = holder("live");
  if (live) return whyLeftOut(live, trace, agent);
  const retired = holder("retired");
  return retired && { reason: "retired", slots: { text: retired.text } };
}

function whyNotStated(
  core: Core,
  goal: Requirement,
  trace: Trace,
  agent: MemoryAgent,
): Shortfall | undefined {
  const { states = [], from } = goal.reply ?? {};
  for (const attribute of states) {
    const saysIt = ({ text }: { text: string }) => gives(core, text, attribute);
    if (from === "message" && !saysIt({ text: trace.message })) {
      return { reason: "notHeard", slots: { attribute } };
    }
    if (from === "recall" && !trace.recall.hits.some(saysIt)) {
      const memory = ownMemories(agent, "live").findLast(saysIt);
      const why = memory && whyLeftOut(memory, trace, agent);
      if (why?.reason === "noSharedWord") {
        // Here the fact is the student's own, so the advice is to reword it.
        const reason = trace.recall.hits.length > 0 ? "factUnmatched" : "unrecalled";
        return { ...why, reason, learner: learnerOf(core, [agent]) };
      }
      if (why) return why;
    }
    // The mock also reads summaries and its own replies, which are not in the user's wording.
    const mayTell = (part: PromptPart) =>
      part.kind === "summary" || part.role === "assistant" || saysIt(part);
    if (!trace.recall.hits.some(saysIt) && !trace.parts.slice(-memoriesRead).some(mayTell)) {
      return { reason: "notInPrompt", slots: { attribute } };
    }
  }
}

/** What keeps the agent from meeting the goal, in the terms that help the student most. */
export function adviceOn(core: Core, goal: Requirement, agent: MemoryAgent): Shortfall | undefined {
  const { reply, recalled, held, maxTokens, ...ofState } = goal;
  const found = goalShortfall(goal, agent);
  if (!found || !(reply || recalled || held || maxTokens) || found.reason === "overBudget")
    return found;
  const standing = goalShortfall(ofState, agent) ?? standingFault(core, goal, agent);
  if (standing) return standing;
  // A reload also starts a session, and the goal's own line would ask for another.
  const hasNewSession = agent.shortTerm.length === 0 && agent.longTerm.size > 0;
  if (reply?.emptyWindow && reply.from === "recall" && hasNewSession)
    return { reason: "sessionReady" };

  const trace = newestExchange(agent);
  if (!trace || found.reason === "untried" || found.reason === "notLive") return found;
  if (changedSinceReply(agent)) return { reason: "notAsked" };
  switch (found.reason) {
    case "promptLacks":
      return whyNotRecalled(String(found.slots?.text), trace, agent) ?? found;
    case "unrecalled":
    case "unstated":
    case "notTogether":
    case "elsewhere":
      return whyNotStated(core, goal, trace, agent) ?? found;
    default:
      return found;
  }
}
