import { type GrowthRow, range, repeated } from "./measure.js";
import { longMessages, turn, word } from "./samples.js";

export const textRows: GrowthRow[] = [
  ...Object.entries(longMessages).flatMap(([parts, message]): GrowthRow[] => [
    {
      name: `\`chat\`, summarise and forget a message of n ${parts}`,
      size: 250,
      prepare: (core, n) => async () => {
        const agent = new core.MemoryAgent({ write: "all", strategy: "summarize" });
        await agent.chat(message(n));
        await agent.chat("What do I like?");
        await agent.chat(`Forget ${word(1)}.`);
        agent.longTerm.forget({ speaker: "user" });
      },
    },
    {
      name: `\`statementsIn\` and the mock on n ${parts}`,
      size: 250,
      prepare: (core, n) => () => [
        core.statementsIn(message(n)),
        core.mockModel.reply({
          purpose: "reply",
          system: message(n),
          messages: [message(n), "What do I like?"].map((content) => ({ role: "user", content })),
        }),
      ],
    },
  ]),
  {
    name: "`statementsIn` n messages",
    size: 100,
    prepare: (core, n) => () => core.statementsIn(range(n, (at) => turn(2 * at).content)),
  },
  {
    name: "`estimateRequest` and `estimateTokens` on n turns",
    size: 500,
    prepare(core, n) {
      const messages = range(n, turn);
      const text = JSON.stringify(messages);
      return repeated(3, () => [core.estimateRequest({ messages }), core.estimateTokens(text)]);
    },
  },
];
