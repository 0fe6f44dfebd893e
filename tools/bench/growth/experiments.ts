import { type GrowthRow, range } from "./measure.js";
import { agentWith, longMessages, name, note, turn } from "./samples.js";

const said = "My locker code is 4417.";
const question = "What is my locker code?";

export const experimentRows: GrowthRow[] = [
  ...Object.entries(longMessages).map(([parts, message]): GrowthRow => ({
    name: `\`whyForgotten\` on a message of n ${parts}`,
    size: 250,
    prepare(core, n) {
      const agent = agentWith(core, [{ role: "user", content: message(n) }, ...range(20, turn)]);
      return () => agent.experiments.whyForgotten(message(n), "What do I like?");
    },
  })),
  ...(["drop-oldest", "summarize"] as const).map((strategy): GrowthRow => ({
    name: `\`whyForgotten\` after n turns, \`${strategy}\``,
    size: 100,
    prepare(core, n) {
      const agent = agentWith(core, [{ role: "user", content: said }, ...range(n, turn)], {
        strategy,
        tokenBudget: 30,
      });
      return () => agent.experiments.whyForgotten(said, question);
    },
  })),
  {
    name: "`whyForgotten` and `apply`, outranked by n notes",
    size: 100,
    prepare(core, n) {
      const { longTerm, experiments } = new core.MemoryAgent();
      longTerm.remember(`${said} ${note(0).text}`);
      longTerm.rememberAll(range(n, (at) => ({ text: `Locker code: ${name(at)}` })));
      return () => {
        for (const { change } of experiments.whyForgotten(said, question).findings) {
          if (change) experiments.apply(change);
        }
      };
    },
  },
  ...(["window", "recall"] as const).map((approach): GrowthRow => ({
    name: `\`trials.run\` and \`prompt\` on n turns, \`${approach}\``,
    size: 100,
    prepare({ trials }, n) {
      const trial = { turns: range(n, turn), approach };
      return () => [trials.run(trial), trials.prompt(trial, n, question)];
    },
  })),
  {
    name: "`questionsAbout` n turns",
    size: 50,
    prepare: (core, n) => () => core.trials.questionsAbout(range(n, turn)),
  },
];
