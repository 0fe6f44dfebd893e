/**
 * How much of what is needed later a window keeps, on the lab's own set of conversations or the one
 * that MEMORY_LAB_SET names.
 */
import { readSet } from "../../cli/read-set.js";
import type { LabelledConversation } from "../../lib/lesson/evaluation/conversation.js";
import { type Core, loadCore } from "../../wasm/api/index.js";
import { type Strategy, strategies } from "../../wasm/generated/constants.js";
import { header, row } from "./figures.js";

interface Trial {
  strategy: Strategy;
  /** The second speaker is the assistant, whose sentences a summary values less. */
  hasAssistant: boolean;
}

/** For each turn that a question needs, whether the window holds it or quotes a sentence of it. */
function neededTurnsKept(core: Core, { turns, questions }: LabelledConversation, trial: Trial) {
  const tokens = turns.reduce((sum, { text }) => sum + core.estimateTokens(text), 0);
  const tokenBudget = Math.floor(tokens / 10);
  const agent = new core.MemoryAgent({ strategy: trial.strategy, tokenBudget });
  for (const { speaker, text } of turns) {
    const isAssistant = trial.hasAssistant && speaker !== turns[0]?.speaker;
    agent.shortTerm.add(isAssistant ? "assistant" : "user", text);
  }
  const { parts, summary } = agent.preview("Hello");
  agent.dispose();

  const kept = new Set([...parts.map(({ turn }) => turn), ...(summary?.quoted ?? [])]);
  const needed = new Set(questions.flatMap(({ evidence }) => evidence));
  return turns.flatMap(({ id }, place) => (needed.has(id) ? [kept.has(place)] : []));
}

export default async function summaryBenchmark(): Promise<void> {
  const core = await loadCore();
  const set = readSet(core, process.env.MEMORY_LAB_SET ?? "lab/recall/set");
  const share = (trial: Trial) => {
    const kept = set.flatMap((conversation) => neededTurnsKept(core, conversation, trial));
    const count = kept.filter(Boolean).length;
    return `${((100 * count) / kept.length).toFixed(0)}% (${count} of ${kept.length})`;
  };

  header("Needed turns kept", "User and assistant", "Both as the user");
  for (const strategy of strategies) {
    row(strategy, ...[true, false].map((hasAssistant) => share({ strategy, hasAssistant })));
  }
}
