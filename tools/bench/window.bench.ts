import { officeConversation } from "../../tests/support/office-conversation.js";
import { asLangChain, trimmedByLangChain } from "../../tests/support/trim-messages.js";
import { type Core, loadCore, type Message } from "../../wasm/api/index.js";
import {
  type Conversation,
  syntheticConversation,
} from "../../web/features/compare/synthetic-conversation.js";
import { strategies } from "../../wasm/generated/constants.js";
import { header, median, row, times } from "./figures.js";

const tokenBudget = 2000;
const seeds = Array.from({ length: 20 }, (_, place) => 1000 + place);

async function milliseconds(runs: number, work: () => unknown): Promise<number> {
  const taken = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    taken.push(performance.now() - start);
  }
  return median(taken);
}

function longChat(turns: number): Message[] {
  return Array.from({ length: turns / 200 }, (_, seed) => officeConversation(seed).turns).flat();
}

function filled(core: Core, turns: Message[]) {
  const memory = new core.ShortTermMemory({ tokenBudget });
  for (const { role, content } of turns) memory.add(role, content);
  return memory;
}

async function againstLangChain(core: Core): Promise<void> {
  const turns = longChat(10_000);
  const messages = asLangChain(turns);
  const count = (text: string) => Math.max(1, Math.floor(text.length / 4));
  const memory = filled(core, turns);
  const theirs = await milliseconds(3, () => trimmedByLangChain(messages, tokenBudget, count));
  const ours = await milliseconds(101, () => memory.window());
  const fromScratch = await milliseconds(3, () => filled(core, turns).window());
  header("10,000 turns", "ms", "trimMessages takes");
  row("trimMessages", theirs.toFixed(1), "");
  row("window()", ours.toFixed(2), times(theirs / ours));
  row("add every turn, then window()", fromScratch.toFixed(1), times(theirs / fromScratch));
}

async function oneMoreExchange(core: Core): Promise<void> {
  header("One exchange, ms", "2,000 turns", "20,000 turns", "Ratio", "First at 20,000");
  const chats = [longChat(2000), longChat(20_000)];
  for (const strategy of strategies) {
    const agents = chats.map(
      (turns) => new core.MemoryAgent({ shortTerm: filled(core, turns), strategy }),
    );
    const taken: number[][] = [[], []];
    for (let run = 0; run < 32; run++) {
      for (const [place, agent] of agents.entries()) {
        taken[place]?.push(await milliseconds(1, () => agent.chat(`Crate ${run} is here.`)));
      }
    }
    const [short = NaN, long = NaN] = taken.map(median);
    row(
      strategy,
      short.toFixed(1),
      long.toFixed(1),
      times(long / short),
      taken[1]?.[0]?.toFixed(0) ?? "",
    );
    for (const agent of agents) agent.dispose();
  }
}

function factsKept(core: Core): void {
  const generators = [(seed: number) => syntheticConversation(seed, 100, 20), officeConversation];
  const figures = (make: (seed: number) => Conversation, approach: object) => {
    const kept = seeds.map((seed) => {
      const conversation = make(seed);
      const all = conversation.turns.reduce(
        (sum, turn) => sum + core.estimateTokens(turn.content),
        0,
      );
      return core.trials.run({ ...conversation, tokenBudget: Math.floor(all / 10), ...approach })
        .answerable;
    });
    const mean = kept.reduce((sum, count) => sum + count, 0) / kept.length;
    return `${mean.toFixed(1)} (${Math.min(...kept)})`;
  };
  header("Facts of 20: mean (worst)", "Development generator", "Second generator");
  row("full history", ...generators.map((make) => figures(make, { approach: "full" })));
  for (const strategy of strategies) {
    row(strategy, ...generators.map((make) => figures(make, { strategy })));
  }
}

export default async function windowBenchmark(): Promise<void> {
  const core = await loadCore();
  factsKept(core);
  console.log();
  await againstLangChain(core);
  console.log();
  await oneMoreExchange(core);
}
