import { expect, test } from "vitest";
import { core, refusalOf } from "../../../support/core.js";

async function busyAgent() {
  const agent = new core.MemoryAgent({ write: "all" });
  const secret = agent.longTerm.remember("The gate code is 4417.");
  await agent.chat("My name is Ada.");
  agent.configure({ k: 2, tokenBudget: 50 });
  agent.note("did", "something");
  agent.longTerm.forget(secret);
  agent.newSession();
  await agent.chat("What is my name?");
  return agent;
}

test("a journal that is appended a line at a time gives the same journal, state and trace", async () => {
  const agent = await busyAgent();
  const [header, ...events] = agent.journal.text().trimEnd().split("\n");
  const copy = core.MemoryAgent.replay(header);
  for (const line of events) copy.journal.append(line);
  expect(copy.journal.text()).toBe(agent.journal.text());
  expect(copy.saveState()).toBe(agent.saveState());
  expect(copy.explain(1)).toEqual(agent.explain(1));
});

test("an appended forgetting erases the text from the earlier lines", () => {
  const agent = new core.MemoryAgent();
  const secret = agent.longTerm.remember("The gate code is 4417.");
  const copy = agent.branch(1);
  agent.longTerm.forget(secret);
  copy.journal.append(agent.journal.text(1));
  expect(copy.journal.text()).toBe(agent.journal.text());
});

test("a bad line is refused by its number in the whole journal, and those before it stay", async () => {
  const [header, first, second] = (await busyAgent()).journal.text().split("\n");
  const copy = core.MemoryAgent.replay(`${header}\n${first}`);
  expect(refusalOf(() => copy.journal.append(`${second}\n{"type"`)).message).toMatch(/line 4/i);
  expect(copy.journal.length).toBe(2);
});
