import type { Agent } from "../../generated/core.js";
import type { Experiments, MemoryAgent, Settings } from "./types.js";
import { encode, now, optionsOf, textArgument } from "../boundary.js";
import type { Handle } from "../handle.js";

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
