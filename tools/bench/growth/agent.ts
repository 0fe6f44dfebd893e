import type { Core, MemoryAgent } from "../../../wasm/api/index.js";
import { readPolicies, strategies } from "../../../wasm/generated/constants.js";
import { type GrowthRow, range, repeated } from "./measure.js";
import { agentWith, turn, word } from "./samples.js";

const model = { name: "brief", complete: () => Promise.resolve({ text: "I see." }) };

/** Works on an agent whose journal holds n exchanges, each of which stored memories. */
function afterExchanges(
  what: string,
  count: number,
  work: (agent: MemoryAgent, core: Core) => unknown,
): GrowthRow {
  return {
    name: `${what}, after n exchanges`,
    size: 20,
    async prepare(core, n) {
      const agent = new core.MemoryAgent({ write: "all", k: 0, tokenBudget: 30 });
      for (let at = 0; at < n; at++) await agent.chat(turn(2 * at).content);
      agent.configure({ k: 3 });
      return repeated(count, () => work(agent, core));
    },
  };
}

const lastTurn = (agent: MemoryAgent) => agent.shortTerm.length - 1;

export const agentRows: GrowthRow[] = [
  ...strategies.map((strategy): GrowthRow => ({
    name: `\`chat\` n times, \`${strategy}\``,
    size: 30,
    prepare: (core, n) => async () => {
      const agent = new core.MemoryAgent({ strategy, model, tokenBudget: 80 });
      for (let at = 0; at < n; at++) await agent.chat(turn(2 * at).content);
    },
  })),
  {
    name: "`chat` with n turns in the prompt",
    size: 100,
    prepare(core, n) {
      const agent = agentWith(core, range(n, turn), { tokenBudget: 100 * n });
      return () => agent.chat(`What is my ${word(0)}?`);
    },
  },
  {
    name: "`note` and `newSession` n times",
    size: 500,
    prepare: (core, n) => () => {
      const agent = new core.MemoryAgent();
      range(n, (at) => [agent.note("step", word(at)), agent.newSession()]);
      return agent.journal.notes();
    },
  },
  afterExchanges("`preview` by each read policy", 2, (agent) =>
    readPolicies.map((read) => agent.preview("Do you remember what is blue?", { read })),
  ),
  afterExchanges("`explain`, `askWithout` and `rememberHeld`", 1, (agent) => [
    agent.explain(lastTurn(agent), { tokenBudget: 50 }),
    agent.experiments.askWithout(lastTurn(agent), [0]),
    agent.rememberHeld(lastTurn(agent)),
  ]),
  afterExchanges("`saveState` and `loadState`", 3, (agent, core) =>
    core.MemoryAgent.loadState(agent.saveState()),
  ),
  afterExchanges("`journal.text`, `replay` and `branch`", 2, (agent, core) =>
    core.MemoryAgent.replay(agent.journal.text()).branch(agent.journal.length),
  ),
  afterExchanges("The journal's other reads and `simulateCrash`", 50, (agent) => [
    agent.journal.conversations(),
    agent.journal.sourceOf("m1"),
    agent.journal.offsetBefore(0),
    agent.simulateCrash({ save: "debounced" }),
  ]),
  {
    name: "Memory after n agents are used and disposed of",
    size: 2000,
    inBytes: true,
    prepare: (core, n) => () => {
      for (let at = 0; at < n; at++) {
        const agent = new core.MemoryAgent();
        agent.longTerm.remember(word(at));
        agent.shortTerm.add("user", word(at));
        agent.dispose();
      }
      return core.memoryBytes();
    },
  },
];
