import { expect, test } from "vitest";
import { journalOf } from "../../../../lib/lesson/journal-text.js";
import { unrolled } from "../../../../lib/transfer/unroll.js";
import { replayInSlices } from "../../../../web/jobs/replay-in-slices.js";
import { Task } from "../../../../web/jobs/task.js";
import { core, refusalOf } from "../../../support/core.js";

const newTask = () => new Task({ core, wasm: new ArrayBuffer(0) }, "Opening");

function longJournal() {
  const agent = new core.MemoryAgent({ strategy: "summarize" });
  for (let at = 0; at < 3000; at++)
    agent.shortTerm.add("user", `My lucky number ${at} is ${7 * at}.`);
  return agent.journal.text();
}

test("a journal replayed in slices is whole, and its strategy has read it", async () => {
  const [text, task, seen] = [longJournal(), newTask(), new Set()];
  task.onProgress = () => seen.add(task.progress.done);
  const agent = await replayInSlices(core, text, task);
  expect(seen.size).toBeGreaterThan(3);
  expect([agent.journal.text(), journalOf(agent).text()]).toEqual([text, text]);
  expect(agent.shortTerm.readAhead(0)).toBe(0);
});

test("a replay stops at the first pause after it is cancelled", async () => {
  const task = newTask();
  task.onProgress = task.end;
  await expect(replayInSlices(core, longJournal(), task)).rejects.toMatchObject({
    name: "AbortError",
  });
  expect(task.progress.done).toBeLessThan(task.progress.total / 2);
});

test("a damaged line in a late slice is named as a whole replay names it", async () => {
  const text = `${longJournal()}{"type":"turns"}\n`;
  const { message } = refusalOf(() => core.MemoryAgent.replay(text));
  await expect(replayInSlices(core, text, newTask())).rejects.toThrow(message);
});

test("an unrolled checkpoint has the same turns, summary, memories, rules, files and next id", async () => {
  const model = { name: "writer", complete: async () => ({ text: "We talked." }) };
  const agent = new core.MemoryAgent({ strategy: "summarize", tokenBudget: 60, model });
  agent.longTerm.configure({ consolidateAfter: 3 });
  for (let at = 0; at < 60; at++) await agent.chat(`My lucky number ${at} is ${7 * at}.`);
  agent.longTerm.rememberAll(
    ["I live in Oslo.", "I live in Lima."].map((text) => ({ text, kind: "fact", importance: 0.3 })),
  );
  agent.longTerm.forget(agent.longTerm.remember("The gate code is 4417."));
  agent.files.replaceAll([{ path: "/memories/pets.md", text: "A newt." }]);
  const checkpoint = agent.saveState();
  expect(checkpoint).toMatch(/"covers"[^]*"retired"[^]*A newt/);

  const journal = unrolled(core.MemoryAgent.loadState(checkpoint).journal.text());
  expect(journal.split("\n")[0]).not.toMatch(/lucky|Oslo/);
  expect(core.MemoryAgent.replay(journal).saveState()).toBe(checkpoint);
});
