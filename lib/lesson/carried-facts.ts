/**
 * A step can take over the student's own facts, but its questions were written for the lesson's
 * wording. So the facts are tried out first, and the lesson's wording fills in where they would fail.
 */
import type { MemoryAgent } from "../../wasm/api/index.js";
import { shortfall } from "./goals.js";
import { type Learner, personalise, standIn } from "./learner.js";
import { allChecks } from "./tasks/goals.js";
import type { Step } from "./types.js";

/** The facts that a step may start with, the closest to the student's own first. */
export function choicesOfFacts(step: Step, own: string[], learner: Learner): string[][] {
  const wordedFor = (someone: Learner) =>
    step.start.flatMap((action) =>
      "remember" in action ? personalise(action.remember, someone) : [],
    );
  const worded = wordedFor(learner);
  return [
    own,
    [...own, ...worded],
    worded,
    wordedFor({ ...standIn, name: learner.name }),
    wordedFor(standIn),
  ];
}

/** Whether the step's own questions get what its goals want from the store. This uses up the agent. */
export async function answersQuestions(step: Step, agent: MemoryAgent, learner: Learner) {
  let open = step.goals.map(({ recall, reply }) => ({
    recall: recall?.query ? recall : undefined,
    reply: reply?.from === "recall" ? { states: reply.states, from: reply.from } : undefined,
  }));
  for (const { recall } of open) if (recall?.query) agent.note("recall", recall.query);
  open = open.filter((goal) => shortfall(goal, agent, allChecks));
  for (const action of step.solution) {
    if (open.length === 0 || !("say" in action)) continue;
    await agent.chat(personalise(action.say, learner));
    open = open.filter((goal) => shortfall(goal, agent, allChecks));
  }
  return open.length === 0;
}
