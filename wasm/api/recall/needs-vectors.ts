import type { RecallMethod } from "../../generated/constants.js";

/** Whether a search by this method must wait for an embedder. */
export function needsVectors(method: RecallMethod | undefined): method is "meaning" | "hybrid" {
  return method === "meaning" || method === "hybrid";
}
