import { noted } from "../../lib/lesson/goals.js";
import { memoize } from "../../lib/lesson/memoize.js";
import type { MemoryAgent } from "../../wasm/api/index.js";
import type { Trace } from "../../wasm/api/types.js";

/** An exchange that held text back, and that the student has not answered for yet. */
export interface ConsentQuestion {
  /** The journal's length before the exchange, which is how an answer names it. */
  offset: number;
  written: Trace["written"];
}

/** Marks an exchange that held text back, so that its question can be found until it is answered. */
export function noteHeld(agent: MemoryAgent, { written }: Trace): void {
  const [, reply] = written.turns;
  if (!written.held?.length || reply === undefined) return;
  const { journal } = agent;
  agent.note("held", [journal.offsetBefore(reply), journal.length, reply].join());
}

/** The oldest open question, which may be from an earlier session. */
export const openQuestion = memoize((agent): ConsentQuestion | undefined => {
  const answered = new Set(noted(agent, "consent").map(Number));
  for (const note of noted(agent, "held")) {
    const [offset = 0, end = 0, reply = 0] = note.split(",").map(Number);
    if (answered.has(offset)) continue;
    const isPresent = agent.journal.offsetBefore(reply) === offset;
    const source = isPresent ? agent : agent.branch(end);
    const written = source.explain(reply)?.written;
    if (!isPresent) source.dispose();
    if (written?.held?.length) return { offset, written };
  }
  return undefined;
});

/** The answer is noted without the text. */
export function answer(agent: MemoryAgent, question: ConsentQuestion, allowed: boolean): void {
  if (allowed) store(agent, question);
  agent.note("consent", String(question.offset));
}

function store(agent: MemoryAgent, { offset, written }: ConsentQuestion): void {
  const { held = [], turns, userId, agentId } = written;
  const [, reply = 0] = turns;
  if (agent.journal.offsetBefore(reply) === offset) return void agent.rememberHeld(reply);
  // The turn went with its session, so these memories name none.
  const origin = { userId, agentId, speaker: "user", source: "conversation" };
  agent.longTerm.rememberAll(held.map(({ text, kind }) => ({ text, kind, ...origin })));
}
