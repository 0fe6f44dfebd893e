import type { Core, MemoryAgent } from "../../wasm/api/index.js";
import { perform, rememberFor } from "./actions.js";
import type { Learner } from "./learner.js";
import type { Step } from "./types.js";

/** The instructor's settings and checkpoint, which apply before each step's own start. */
export interface Preset {
  budget?: number;
  facts?: string[];
  checkpoint?: string;
}

export interface Carried {
  learner: Learner;
  /** The student's own facts, from the step that `factsFrom` names. */
  facts: string[];
}

/** The agent as it stands when a step opens. */
export async function startAgent(
  core: Core,
  step: Step,
  { learner, facts }: Carried,
  preset: Preset = {},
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
