import type { Strategy } from "../../wasm/api/types.js";

export const strategies: Strategy[] = [
  "drop-oldest",
  "sliding",
  "summarize",
  "importance",
  "hierarchical",
];
