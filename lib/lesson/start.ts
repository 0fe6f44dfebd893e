import type { Core, MemoryAgent } from "../../wasm/api/index.js";
import { perform, rememberFor } from "./actions.js";
import type { Learner } from "./learner.js";
import type { Step } from "./types.js";
import { release } from "./using.js";

/** The instructor's settings and checkpoint, which apply before each step's own start. */
export interface Preset {
  budget?: number;
  facts?: string[];
  checkpoint?: string;
  /** Whether new work is graded. It is practice if this is left out. */
  graded?: boolean;
}

export interface Carried {
  learner: Learner;
  /** The student's own facts, from the step that `factsFrom` names. */
  facts: string[];
}

async function agentWith(
  core: Core,
  step: Step,
  { learner, facts }: Carried,
  preset: Preset,
): Promise<MemoryAgent> {
  let agent = preset.checkpoint
    ? core.MemoryAgent.loadState(preset.checkpoint)
    : new core.MemoryAgent();
  if (preset.budget !== undefined) agent.configure({ tokenBudget: preset.budget });
  for (const fact of [...(preset.facts ?? []), ...facts]) rememberFor(agent, fact);

  for (const action of step.start) {
    if ("remember" in action && facts.length > 0) continue;
    agent = await perform(action, agent, core, learner);
  }
  return agent;
}

/** The agent as it stands when a step opens. */
export async function startAgent(
  core: Core,
  step: Step,
  carried: Carried,
  preset: Preset = {},
): Promise<MemoryAgent> {
  const { learner, facts: own } = carried;
  const needsFacts = step.goals.some(
    ({ recall, reply }) => recall?.query || reply?.from === "recall",
  );
  if (!needsFacts || !step.factsFrom) return agentWith(core, step, carried, preset);
  const { answersQuestions, choicesOfFacts } = await import("./carried-facts.js");
  for (const facts of choicesOfFacts(step, own, learner)) {
    const agent = await agentWith(core, step, { learner, facts }, preset);
    const trial = agent.branch(agent.journal.length);
    const suits = await answersQuestions(step, trial, learner).finally(() => release(trial));
    if (suits) return agent;
    release(agent);
  }
  return agentWith(core, step, carried, preset);
}
