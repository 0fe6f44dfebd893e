import type { Core, NewMemory } from "../../../wasm/api/index.js";
import { type GrowthRow, range } from "./measure.js";
import { day, home, name, note, scattered, storeWith, turn, word } from "./samples.js";

type Sample = (at: number) => NewMemory;

/** Forgets n memories by their source, in a store that also holds n others. */
function forgetting(what: string, size: number, going: Sample, staying: Sample): GrowthRow {
  return {
    name: `\`forget\` ${what}`,
    size,
    prepare(core, n) {
      const { store } = storeWith(core, [
        ...range(n, (at) => ({ ...going(at), source: "import" })),
        ...range(n, (at) => staying(n + at)),
      ]);
      return () => store.forget({ source: "import" });
    },
  };
}

function agentAfterFacts(core: Core, n: number) {
  const agent = new core.MemoryAgent({ write: "all", k: 0, tokenBudget: 40 });
  range(n, (at) => agent.experiments.chatWithMock(turn(2 * at).content));
  return agent;
}

const run: Sample = (at) => ({ text: "Ran along the river.", kind: "episode", time: day(at) });
const ticket: Sample = (at) => ({
  ...run(at),
  text: `The build failed. Ticket ${word(at)} is open.`,
});
const blue: Sample = (at) => ({ text: `My ${word(at)} is blue.`, kind: "fact" });
const ofUser: Sample = (at) => ({ ...note(0), userId: name(at) });
const fromFewWords: Sample = (at) => ({
  text: range(6, (place) => word(Math.floor(scattered(at, 40 ** 6) / 40 ** place) % 40)).join(" "),
});

export const forgettingRows: GrowthRow[] = [
  forgetting("n notes beside n superseded facts", 100, note, home),
  forgetting("n notes beside n outcomes", 100, note, (at) => ({ ...run(at), outcome: word(at) })),
  forgetting("n of 2n values of an attribute", 50, home, home),
  forgetting("n of 2n facts with one value", 50, blue, blue),
  forgetting("n of 2n equal episodes", 200, run, run),
  forgetting("n of 2n episodes that share a sentence", 100, ticket, ticket),
  forgetting("a note of n of 2n users", 100, ofUser, ofUser),
  forgetting("n of 2n notes made of 40 words", 100, fromFewWords, fromFewWords),
  {
    name: "`wouldForget` and `forget` n ids, one by one",
    size: 50,
    prepare(core, n) {
      const { store, ids } = storeWith(core, range(n, home));
      return () => ids.map((id) => [store.wouldForget([id]), store.forget(id)]);
    },
  },
  {
    name: "`forget` the facts of n journalled exchanges",
    size: 20,
    prepare(core, n) {
      const agent = agentAfterFacts(core, n);
      return () => agent.longTerm.forget({ kind: "fact" });
    },
  },
  {
    name: "`chat` n times after n exchanges were forgotten",
    size: 20,
    prepare(core, n) {
      const agent = agentAfterFacts(core, n);
      agent.longTerm.forget({ kind: "fact" });
      return () => range(n, () => agent.experiments.chatWithMock("Good morning."));
    },
  },
  {
    name: "Ask to forget a fact in a `chat`, after n exchanges",
    size: 20,
    prepare(core, n) {
      const { experiments } = agentAfterFacts(core, n);
      return () => experiments.chatWithMock(`Forget my ${word(0)}.`);
    },
  },
  {
    name: "`mentions` of n memories in n sentences",
    size: 200,
    prepare(core, n) {
      const text = range(n, (at) => note(n + at).text).join(" ");
      return () => core.mentions(text, range(n, note));
    },
  },
];
