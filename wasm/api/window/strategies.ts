export const strategies = [
  "drop-oldest",
  "sliding",
  "summarize",
  "importance",
  "hierarchical",
] as const;

export type Strategy = (typeof strategies)[number];
