import { expect, test } from "vitest";
import { type AgentOptions, loadCore, type MemoryAgent } from "../../../../wasm/api/index.js";

const core = await loadCore();
const fact = "The locker code is 4417.";
const question = "What is the locker code?";

async function afterChat(options: AgentOptions, said = [fact, ...Array(8).fill("Lovely day.")]) {
  const agent = new core.MemoryAgent(options);
  for (const message of said) await agent.chat(message);
  return agent;
}

/** Checks that the agent has forgotten for this cause, and that the change brings the answer back. */
function mend(agent: MemoryAgent, cause: string, said = fact, asked = question, answer = "4417") {
  const before = agent.saveState();
  expect(agent.preview(asked).reply).not.toContain(answer);
  const finding = agent.experiments
    .whyForgotten(said, asked)
    .findings.find((one) => one.cause === cause)!;
  expect(agent.saveState()).toBe(before);
  agent.experiments.apply(finding.change!);
  expect(agent.preview(finding.change!.question).reply).toContain(answer);
  expect(agent.experiments.whyForgotten(said, finding.change!.question).findings).toEqual([]);
  return finding;
}

test("a turn that fell out comes back with the smallest budget that holds it", async () => {
  const finding = mend(await afterChat({ tokenBudget: 12 }), "fell-out");
  expect(finding).toMatchObject({ atTurn: 4 });
  expect(finding.change?.settings).toEqual({ tokenBudget: 6 + 1 + 8 * 3 + 1 });
});

test("under a sliding window the change is to the number of messages", async () => {
  const finding = mend(await afterChat({ strategy: "sliding", maxMessages: 4 }), "fell-out");
  expect(finding).toMatchObject({ atTurn: 4 });
  expect(finding.change?.settings).toEqual({ maxMessages: 18 });
});

test("under a plan the change is to the context window", async () => {
  const finding = mend(await afterChat({ plan: { contextWindow: 30 } }), "fell-out");
  expect(Object.keys(finding.change!.settings)).toEqual(["plan"]);
});

test("what the offline summary lost comes back with the least room that holds it", async () => {
  const [minor, asked] = ["I play the oboe.", "What instrument do I play?"];
  const said = [minor, fact, "My boat is called Wren.", ...Array(4).fill("Yes.")];
  const agent = await afterChat({ strategy: "summarize", tokenBudget: 20 }, said);
  const { settings } = mend(agent, "summary-lost", minor, asked, "oboe").change!;
  expect(Object.keys(settings)).toEqual(["tokenBudget"]);
  expect(agent.preview(asked, { tokenBudget: settings.tokenBudget! - 1 }).reply).not.toContain(
    "oboe",
  );
});

test("what a model's summary lost comes back with the turn itself", async () => {
  const model = { name: "vague", complete: async () => ({ text: "Some talk." }) };
  const { change } = mend(await afterChat({ strategy: "summarize", model }), "summary-lost");
  expect(change?.settings.strategy).toBe("drop-oldest");
});

test("what was never stored is stored, for the agent's own user", async () => {
  const agent = await afterChat({ userId: "ann" });
  agent.newSession();
  const { change } = mend(agent, "never-stored", `Lovely day. ${fact} Bye!`);
  expect(change).toEqual({ settings: {}, remember: fact, question });
});

test("a memory that shares no word with the question is brought in", async () => {
  const agent = new core.MemoryAgent();
  const memory = "The user name is Sam and loves hiking.";
  agent.longTerm.remember(memory);
  mend(agent, "no-shared-word", memory, "What do you know about me?", "Sam");
});

test("an outranked memory comes back when k reaches its rank", async () => {
  const agent = new core.MemoryAgent({ k: 1 });
  for (const text of [fact, "Locker code?", "Code, locker, locker?"]) agent.longTerm.remember(text);
  const finding = mend(agent, "outranked");
  expect(finding).toMatchObject({ rank: 3, change: { settings: { k: 3 } } });
});

test("striking out a piece changes the answer and nothing else", async () => {
  const agent = await afterChat({}, [fact, question]);
  const before = agent.saveState();
  const place = agent.explain(3)!.parts.findIndex((part) => part.text === fact);
  const struck = agent.experiments.askWithout(3, [place]);
  expect(struck.reply).toMatch(/don't know/);
  expect(struck.request.messages.map((message) => message.content)).toEqual(["Noted.", question]);
  expect(agent.experiments.askWithout(3, [0])).toMatchObject({
    request: { system: "" },
    reply: agent.explain(3)!.reply,
  });
  expect(() => agent.experiments.askWithout(3, [3])).toThrow(/other than the message/);
  expect(() => agent.experiments.askWithout(2, [])).toThrow(/must be a reply/);
  expect(agent.saveState()).toBe(before);
});

test("a memory that a lazy read passed over comes back with another way of reading", () => {
  const agent = new core.MemoryAgent({ read: "lazy" });
  agent.longTerm.remember(fact);
  expect(mend(agent, "not-read").change?.settings).toEqual({ read: "proactive" });
});

test("a word in another form is met by keyword recall", () => {
  const agent = new core.MemoryAgent();
  const memory = "The ferry leaves at 7.";
  agent.longTerm.remember(memory);
  const { change } = mend(agent, "no-shared-word", memory, "What will leave?", "ferry");
  expect(change?.settings).toEqual({ method: "keyword" });
});
