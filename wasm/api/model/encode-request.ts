import { encode, optionsOf } from "../boundary.js";
import type { ModelRequest } from "./types.js";

/** A request as the core reads it, which is without any provider's own record of a round. */
export function encodeRequest(request: Partial<ModelRequest>): string {
  const { rounds, ...rest } = optionsOf(request, "request");
  const own = Array.isArray(rounds)
    ? rounds.map((round) => ({ ...round, verbatim: undefined }))
    : rounds;
  return encode({ rounds: own }, rest);
}
