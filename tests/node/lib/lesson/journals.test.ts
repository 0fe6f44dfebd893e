import { expect, test, vi } from "vitest";
import { Journals } from "../../../../lib/lesson/journals.js";
import { core } from "../../../support/core.js";

test("a journal's text is read in pieces as it grows, and whole after a forgetting", async () => {
  const journals = new Journals(core, {});
  const agent = new core.MemoryAgent();
  const id = journals.add(agent);
  const secret = agent.longTerm.remember("The gate code is 4417.");
  journals.text(id);

  await agent.chat("Hello.");
  const whole = agent.journal.text();
  const read = vi.spyOn(agent.journal, "text");
  expect(journals.text(id)).toBe(whole);
  expect(read.mock.calls).toEqual([[1]]);

  agent.longTerm.forget(secret);
  expect(journals.text(id)).toBe(agent.journal.text());
  expect(journals.text(id)).not.toContain("4417");
});
