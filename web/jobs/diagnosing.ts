import { firstGuess, questionAbout } from "../../lib/lesson/first-guess.js";
import type { MemoryAgent } from "../../wasm/api/types.js";
import { job } from "./job.js";

export const firstGuessJob = job("first guess", ({ core }, agent: MemoryAgent, asked?: string) =>
  firstGuess(core, agent, asked),
);

export const questionJob = job("question", ({ core }, said: string) => questionAbout(core, said));

/** If nothing was forgotten, it also gives the reply, or else a question that the mock can answer. */
export const diagnoseJob = job(
  "diagnose",
  ({ core }, agent: MemoryAgent, said: string, question: string) => {
    const diagnosis = agent.experiments.whyForgotten(said, question);
    if (diagnosis.findings.length > 0) return { diagnosis };
    const { reply, unanswered } = agent.preview(question);
    if (!unanswered) return { diagnosis, reply };
    const other = questionAbout(core, said);
    return { diagnosis, answerable: other && !agent.preview(other).unanswered ? other : undefined };
  },
);
