import { type Bindings, countArgument, encode, optionsOf, textArgument } from "../boundary.js";
import type { Message } from "../model/types.js";
import type { Trial, Trials } from "./types.js";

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
