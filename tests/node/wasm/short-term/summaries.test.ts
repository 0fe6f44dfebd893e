import { describe, expect, test } from "vitest";
import { loadCore, type ModelRequest, type Strategy } from "../../../../wasm/api/index.js";

const core = await loadCore();

function summariser(write: (input: string) => string | Promise<string>) {
  const asked: string[] = [];
  const model = {
    name: "writer",
    async complete(request: ModelRequest, options?: { onText?: (piece: string) => void }) {
      const input = request.messages[0]?.content ?? "";
      if (request.purpose === "summary") asked.push(input);
      const text = request.purpose === "summary" ? await write(input) : "Fine.";
      options?.onText?.(text);
      return { text };
    },
  };
  return { asked, model };
}

const chatter = ["Nice day.", "Oh well.", "Go on.", "I see.", "Quite so."];
const summaryOf = ({ parts }: { parts: { kind: string; text: string }[] }) =>
  parts.flatMap((part) => (part.kind === "summary" ? part.text : [])).join("\n");

describe.each<Strategy>(["summarize", "hierarchical"])("%s", (strategy) => {
  test.each([
    "The locker code is 4417. " + "And so on. ".repeat(34),
    "The locker code is 4417 " + "and so on ".repeat(38),
  ])("summarises a turn that is larger than the budget", (content) => {
    const agent = new core.MemoryAgent({ strategy, tokenBudget: 20 });
    agent.shortTerm.add("user", content);
    const trace = agent.preview("What is the locker code?");
    expect(trace.reply).toContain("4417");
    expect(trace.tokens.history).toBeLessThan(20);
    expect(trace.history).toMatchObject([{ fate: "summarised" }]);
  });

  test("never asks for a summary of nothing", async () => {
    const { asked, model } = summariser(() => "Nonsense.");
    const agent = new core.MemoryAgent({ strategy, model });
    for (let turn = 0; turn < 12; turn++) agent.shortTerm.add("user", " ");
    expect(summaryOf((await agent.chat("Hello")).trace)).toBe("");
    expect(asked).toEqual([]);
  });

  test.each([undefined, { ...core.mockModel, name: "wrapped" }])(
    "folds later facts into the summary that holds earlier ones",
    async (model) => {
      const agent = new core.MemoryAgent({ strategy, tokenBudget: 60, model });
      const said = ["My boat is called Wren", ...chatter, "It is moored at pier 4", ...chatter];
      for (const message of said) await agent.chat(message);
      expect(summaryOf((await agent.chat("Hello")).trace)).toMatch(/Wren[^]*pier 4/);
    },
  );

  test.each([
    (input: string) => input,
    (input: string) => input.slice(0, input.length / 2),
    () => "豆".repeat(2_000_000),
  ])("holds the budget whatever the model writes", { timeout: 120_000 }, async (write) => {
    const agent = new core.MemoryAgent({ strategy, model: summariser(write).model });
    for (let turn = 0; turn < (write("").length > 0 ? 8 : 250); turn++) {
      const { trace } = await agent.chat(`Crate ${turn} weighs ${turn * 7} kilos.`);
      expect(trace.tokens.history).toBeLessThan(120);
    }
  });

  test("asks once, then drops the oldest, when a summary frees no room", async () => {
    const { asked, model } = summariser((input) => input + input);
    const agent = new core.MemoryAgent({ strategy, tokenBudget: 40, model });
    for (const letter of "abc") agent.shortTerm.add("user", letter.repeat(60));
    const { trace } = await agent.chat("Hello");
    expect(asked).toHaveLength(1);
    expect(trace.summary?.outcome).toBe("no-shorter");
    expect(trace.history.map((run) => [run.to, run.fate])).toEqual([
      [1, "dropped"],
      [3, "kept"],
    ]);
    expect(agent.explain(4)).toEqual(trace);
  });

  test("saves a model's summary, and replays it without the model", async () => {
    const { asked, model } = summariser(() => `The user has a boat, take ${asked.length}. ⛵`);
    const agent = new core.MemoryAgent({ strategy, model });
    const traces = [];
    for (const message of ["My boat is called Wren.", ...chatter, ...chatter]) {
      traces.push((await agent.chat(message)).trace);
    }
    expect(summaryOf(traces.at(-1)!)).toContain(`take ${asked.length}.`);
    expect(asked.at(-1)).toContain(`take ${asked.length - 1}.`);
    expect(asked.at(-1)).not.toContain("Wren");

    const replayed = core.MemoryAgent.replay(agent.journal.text());
    expect(traces.map((_, n) => replayed.explain(2 * n + 1))).toEqual(traces);
    const saved = agent.saveState();
    expect(core.MemoryAgent.loadState(saved).saveState()).toBe(saved);
    expect(core.MemoryAgent.loadState(saved).preview("Hi")).toEqual(agent.preview("Hi"));
    for (const covers of ['"3"', "99"]) {
      const damaged = saved.replace(/"covers": \d+/, `"covers": ${covers}`);
      expect(() => core.MemoryAgent.loadState(damaged)).toThrow(/shortTerm\.summary\.covers/);
    }
    agent.newSession();
    expect(agent.shortTerm.window()).toEqual([]);
  });
});

function afterSevenTurns(write: () => string | Promise<string>) {
  const agent = new core.MemoryAgent({ strategy: "summarize", model: summariser(write).model });
  for (const turn of ["My name is Ada.", ...chatter, "Yes."]) agent.shortTerm.add("user", turn);
  return agent;
}

test("the offline summary stands in when the model's call fails", async () => {
  const agent = afterSevenTurns(() => Promise.reject(new Error("429")));
  const { trace } = await agent.chat("Hello");
  expect(trace.summary).toMatchObject({ outcome: "failed", quoted: [0] });
});

test("a summary is not streamed as if it were the reply", async () => {
  const pieces: string[] = [];
  const agent = afterSevenTurns(() => "The user is Ada.");
  await agent.chat("Hello", { onText: (piece) => pieces.push(piece) });
  expect(pieces).toEqual(["Fine."]);
});

test("stopping during the summary changes nothing", async () => {
  const stop = new AbortController();
  const agent = afterSevenTurns(() => new Promise(() => stop.abort()));
  const before = agent.saveState();
  await expect(agent.chat("Hello", { signal: stop.signal })).rejects.toThrow(/stopped/);
  expect(agent.saveState()).toBe(before);
});

test.each(["summarize", "importance"] as const)(
  "reading ahead in slices gives %s the window that it would have had",
  (strategy) => {
    const [sliced, whole] = [0, 1].map(() => {
      const memory = new core.ShortTermMemory({ strategy });
      for (let at = 0; at < 25; at++) memory.add("user", `My box ${at} must go to room ${9 * at}.`);
      return memory;
    });
    expect(sliced.readAhead(10, "sliding")).toBe(0);
    expect([10, 10, 10].map((turns) => sliced.readAhead(turns))).toEqual([15, 5, 0]);
    expect(sliced.window()).toEqual(whole.window());
  },
);
