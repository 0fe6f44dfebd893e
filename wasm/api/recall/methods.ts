import type { RecallMethod } from "./types.js";

export const methods: readonly RecallMethod[] = ["words", "keyword", "meaning", "hybrid"];

export function needsVectors(method: RecallMethod | undefined): method is "meaning" | "hybrid" {
  return method === "meaning" || method === "hybrid";
}
