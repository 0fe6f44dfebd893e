import { expect, test, vi } from "vitest";
import { memoize } from "../../../../lib/lesson/memoize.js";
import { loadCore } from "../../../../wasm/api/index.js";

const core = await loadCore();

test("a derived value is computed once for each state of each agent", () => {
  const compute = vi.fn(({ longTerm }) => longTerm.list().map(({ text }) => text));
  const factsOf = memoize(compute);
  const [agent, other] = [new core.MemoryAgent(), new core.MemoryAgent()];
  agent.longTerm.remember("I row.");
  other.longTerm.remember("I sing.");
  expect([agent, other, agent].map(factsOf)).toEqual([["I row."], ["I sing."], ["I row."]]);
  expect(compute).toHaveBeenCalledTimes(2);

  agent.longTerm.forget(agent.longTerm.list()[0].id);
  expect(factsOf(agent)).toEqual([]);
});
