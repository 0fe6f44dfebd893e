import type { ToolRound } from "../../wasm/api/types.js";

/** All the text that a round adds to the next request. */
export const textsOfRound = ({ text, calls, results }: ToolRound): string[] =>
  [
    text,
    ...calls.map((call) => call.name + call.arguments),
    ...results.map(({ content }) => content),
  ].filter(Boolean);
