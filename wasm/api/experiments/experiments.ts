import type { Agent } from "../../generated/core.js";
import type { MemoryAgent, Settings } from "../agent/types.js";
import { type Bindings, countArgument, encode, now, optionsOf, textArgument } from "../boundary.js";
import type { Handle } from "../handle.js";
import type { Message } from "../model/types.js";
import type { Experiments, Trial, Trials } from "./types.js";

/** Lets the turns of a memory, which carry their token counts, go straight into a trial. */
function asMessages(turns: Message[]): unknown {
  if (!Array.isArray(turns)) return turns;
  return turns.map((turn: unknown) =>
    turn && typeof turn === "object" ? { ...turn, tokens: undefined, summary: undefined } : turn,
  );
}

function encodeTrial(trial: Trial): string {
  const { turns, windows, ...rest } = optionsOf(trial, "trial") as Trial;
  const given = Array.isArray(windows) ? windows.map(asMessages) : windows;
  return encode({ turns: asMessages(turns), windows: given }, rest);
}

export function trialsOf(core: Bindings): Trials {
  return {
    run: (trial) => core.runTrial(encodeTrial(trial)),
    prompt: (trial, turn, message) =>
      core.trialPrompt(
        encodeTrial(trial),
        countArgument(turn, "turn"),
        textArgument(message, "message"),
      ),
    questionsAbout: (turns) => core.questionsAbout(encodeTrial({ turns })),
  };
}

function differences(changed: Partial<Settings>, present: Settings): Partial<Settings> {
  const differs = ([name, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(present[name as keyof Settings]);
  return Object.fromEntries(Object.entries(changed).filter(differs));
}

export function experimentsOf(handle: Handle<Agent>, agent: MemoryAgent): Experiments {
  return {
    whyForgotten(said, question) {
      const diagnosis = handle.raw.diagnose(
        textArgument(said, "said"),
        textArgument(question, "question"),
        now(),
      );
      for (const { change } of diagnosis.findings) {
        if (change) change.settings = differences(change.settings, agent.settings);
      }
      return diagnosis;
    },
    apply(change) {
      const { settings = {}, remember } = optionsOf(change, "change");
      agent.configure(settings);
      if (remember) agent.longTerm.remember(remember, { userId: agent.settings.userId });
    },
    askWithout: (turn, parts) => handle.raw.askWithout(encode({ turn, parts })),
  };
}
