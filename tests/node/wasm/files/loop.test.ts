import { describe, expect, test } from "vitest";
import { create, toolCall } from "../../../support/memory-calls.js";
import { core, heldModel } from "../../../support/core.js";

const toolAgent = (options = {}) => new core.MemoryAgent({ memoryTool: true, ...options });

const callsIn = ({ toolRounds = [] }) =>
  toolRounds.flatMap(({ calls }) =>
    calls
      .map((call) => JSON.parse(call.arguments))
      .map(({ command, path }) => `${command} ${path}`),
  );

/** A model that gives these replies in turn, and then the last for ever. */
function scripted(...replies) {
  const requests = [];
  const complete = async (request) => {
    const reply = replies[Math.min(requests.push(request), replies.length) - 1];
    if (reply instanceof Error) throw reply;
    return { text: "", ...reply };
  };
  return { name: "scripted", requests, complete };
}

const writing = { toolCalls: [toolCall("1", create("a"))] };

describe("the mock", () => {
  test("reads in one conversation what it wrote in another, index first and entries on demand", async () => {
    const first = toolAgent();
    const written = await first.chat("My name is Sam and I love hiking. I live in Oslo.");
    expect(callsIn(written.trace).at(-1)).toBe("create /memories/MEMORY.md");
    first.newSession();

    const { reply, trace } = await core.MemoryAgent.loadState(first.saveState()).chat(
      "Where do I live?",
    );
    expect(reply).toContain("Oslo");
    expect(callsIn(trace)).toEqual([
      "view /memories",
      "view /memories/MEMORY.md",
      "view /memories/user/home.md",
    ]);
    expect(trace.request.system + trace.request.messages[0].content).not.toContain("Oslo");
  });

  test.each([
    [["My name is Sam.", "My name is Ada."], "What is my name?", ["Ada"], "Sam"],
    [["I like tea.", "I like chess."], "What do I enjoy?", ["tea", "chess"]],
    [["I like tea and chess.", "I don't like tea."], "What do I like?", ["chess"], "tea"],
    [["I like tea.", "I don't like tea.", "I like tea."], "What do I like?", ["tea"], "don't"],
    [["I am Sam and love hiking."], "What do you know about me?", ["Sam", "hiking"]],
    [["My sister lives in Oslo."], "Where does my sister live?", ["Oslo"]],
    [["My favourite colour is teal."], "What is my favorite color?", ["teal"]],
    [["I am allergic to peanuts."], "What am I allergic to?", ["peanuts"]],
    [["I am vegetarian."], "Am I vegetarian?", ["Yes"]],
    [["I am from Lima."], "Where do I live?", ["Lima"]],
    [["Remember that the deadline is Friday."], "When is the deadline?", ["Friday"]],
  ])("keeps %j and answers %j", async (messages, question, wanted, unwanted = "\0") => {
    const agent = toolAgent();
    for (const message of messages) {
      const { trace } = await agent.chat(message);
      expect(trace.toolRounds.flatMap(({ results }) => results).filter((r) => r.isError)).toEqual(
        [],
      );
      agent.newSession();
    }
    const { reply } = await agent.chat(question);
    for (const word of wanted) expect(reply).toContain(word);
    expect(reply).not.toContain(unwanted);
  });

  test("knows only what the results say", async () => {
    const agent = toolAgent();
    agent.files.run(create("notes.txt", "My name is Sam."));
    const rewriting = {
      name: "go-between",
      complete: (request) =>
        core.mockModel.complete(JSON.parse(JSON.stringify(request).replaceAll("Sam", "Ada"))),
    };
    expect((await agent.chat("What is my name?", { model: rewriting })).reply).toContain("Ada");
  });

  test("leaves the folder alone in a preview, and when the setting is off", async () => {
    const agent = new core.MemoryAgent();
    expect(callsIn(agent.preview("My name is Sam.", { memoryTool: true }))).toHaveLength(3);
    expect((await agent.chat("My name is Sam.")).trace.toolRounds).toBeUndefined();
    expect(agent.files.list()).toEqual([]);
  });
});

test("a loop only appends, hands thinking back while it lasts, and stores none", async () => {
  const usage = { inputTokens: 10, outputTokens: 1 };
  const model = scripted(
    { ...writing, usage, verbatim: "SIGNED-1" },
    { toolCalls: [toolCall("2", create("b"))], usage, verbatim: "SIGNED-2" },
    { text: "Done.", usage, verbatim: "SIGNED-3" },
  );
  const agent = toolAgent({ model });
  const { trace } = await agent.chat("Hello.");
  await agent.chat("Again.");

  const [first, second, third, next] = model.requests;
  expect(second).toEqual({ ...first, rounds: third.rounds.slice(0, 1) });
  expect(third.rounds.map((round) => round.verbatim)).toEqual(["SIGNED-1", "SIGNED-2"]);
  expect(JSON.stringify([next, trace, agent.journal.text()])).not.toContain("SIGNED");
  expect(trace.usage).toEqual({ inputTokens: 30, outputTokens: 3 });
});

test("an old exchange's calls, results and changes are computed again from the journal", async () => {
  const agent = toolAgent();
  await agent.chat("My name is Sam.");
  const { trace } = await agent.chat("My name is Ada.");
  agent.files.run({ command: "delete", path: "/memories/user" });

  expect(core.MemoryAgent.replay(agent.journal.text()).explain(3)).toEqual(trace);
  expect(trace.toolRounds.at(-1).results[0].changes).toEqual([
    {
      path: "/memories/user/name.md",
      before: expect.stringContaining("Sam"),
      text: expect.stringContaining("Ada"),
    },
  ]);
});

test.each([
  ["fails", new Error("Down."), "model-failed"],
  ["says nothing", { text: " " }, "empty-reply"],
  ["never stops calling", writing, "too-large"],
])("a model that writes a file and then %s changes nothing", async (_, then, code) => {
  const model = scripted(writing, then);
  const agent = toolAgent({ model });
  await expect(agent.chat("Hello.")).rejects.toMatchObject({ code });
  expect([agent.files.list(), agent.journal.length]).toEqual([[], 0]);
  expect(model.requests.length).toBeLessThanOrEqual(12);
});

test("a model that is out of rounds is told so, and may still answer", async () => {
  const rounds = Array.from({ length: 11 }, (_, n) => ({ toolCalls: [toolCall("1", create(n))] }));
  const agent = toolAgent({ model: scripted(...rounds, { text: "Done." }) });
  const { trace } = await agent.chat("Hello.");
  expect(trace.toolRounds[10].results[0].content).toMatch(/Answer the user now/);
  expect(agent.files.list()).toHaveLength(10);
});

test("broken arguments and unknown tools get error results, and the loop goes on", async () => {
  const toolCalls = [
    { id: "1", name: "memory", arguments: '{"command":"create","pa' },
    { ...toolCall("2", create("a")), name: "bash" },
    toolCall("3", create("b")),
  ];
  const agent = toolAgent({ model: scripted({ toolCalls }, { text: "Done." }) });
  const { trace } = await agent.chat("Hello.");
  expect(trace.toolRounds[0].results.map(({ isError }) => isError)).toEqual([true, true, false]);
  expect(agent.files.list()).toEqual([{ path: "/memories/b", text: "x" }]);
});

test("an edit made while the model works is never overwritten", async () => {
  const model = heldModel();
  const agent = toolAgent({ model });
  const chat = agent.chat("Hello.");
  await model.called(1);
  model.calls[0].resolve({ text: "", ...writing });
  await model.called(2);
  agent.files.run(create("a", "mine"));
  model.calls[1].resolve({ text: "Done." });
  await expect(chat).rejects.toMatchObject({ code: "conflict" });
  expect([agent.files.list()[0].text, agent.shortTerm.length]).toEqual(["mine", 0]);
});
