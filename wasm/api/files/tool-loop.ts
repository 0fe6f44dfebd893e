import { callModel } from "../model/call.js";

/**
 * A way to ask for the replies of one exchange. It hands each round's `verbatim` back to the model
 * while the loop lasts, so thinking never enters the core, a trace or a journal.
 */
export function askInLoop(): typeof callModel {
  const kept: unknown[] = [];
  return async (model, request, options) => {
    request.rounds?.forEach((round, place) => {
      if (kept[place] !== undefined) round.verbatim = kept[place];
    });
    if (request.rounds?.at(-1)?.text) options.onText?.("\n\n");
    const { verbatim, ...answer } = await callModel(model, request, options);
    kept.push(verbatim);
    return answer;
  };
}
