import { strategies } from "../../../wasm/generated/constants.js";
import { type GrowthRow, range } from "./measure.js";
import { agentWith, turn, word } from "./samples.js";

export const windowRows: GrowthRow[] = [
  {
    name: "`add` n turns, then `turns`",
    size: 500,
    prepare: (core, n) => () => agentWith(core, range(n, turn)).shortTerm.turns(),
  },
  {
    name: "`add` n tool calls, then their results",
    size: 200,
    prepare: (core, n) => () => {
      const memory = new core.ShortTermMemory({ tokenBudget: 100 * n, strategy: "importance" });
      const calls = range(n, (at) => ({ id: word(at), name: "look", arguments: "{}" }));
      for (const call of calls) memory.add("assistant", "", { toolCalls: [call] });
      for (const { id } of calls) memory.add("tool", "Done.", { toolCallId: id });
      return memory.window();
    },
  },
  ...strategies.map((strategy): GrowthRow => ({
    name: `First \`window\` and \`runs\` of n turns, \`${strategy}\``,
    size: ["summarize", "hierarchical"].includes(strategy) ? 200 : 8000,
    prepare(core, n) {
      const { shortTerm } = agentWith(core, range(n, turn), { strategy, maxMessages: n });
      shortTerm.configure({ tokenBudget: 6 * n });
      return () => [shortTerm.window(), shortTerm.runs()];
    },
  })),
];
