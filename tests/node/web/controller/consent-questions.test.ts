import { expect, test } from "vitest";
import { answer, noteHeld, openQuestion } from "../../../../web/controller/consent-questions.js";
import { core } from "../../../support/core.js";

const email = "My email is aria@example.org.";
const phone = "My phone number is +44 20 7946 0958.";

async function agentTold(...messages) {
  const agent = new core.MemoryAgent({ write: "all", userId: "aria" });
  for (const message of messages) noteHeld(agent, (await agent.chat(message)).trace);
  return agent;
}

const asked = (agent) => openQuestion(agent)?.written.held[0].text;
const stored = (agent) => agent.longTerm.list().map(({ text }) => text);

test("questions wait through later messages and a replay, and are asked oldest first", async () => {
  const agent = core.MemoryAgent.replay((await agentTold(email, "Hello", phone)).journal.text());
  expect(asked(agent)).toBe(email);
  answer(agent, openQuestion(agent), false);
  expect(asked(agent)).toBe(phone);
  answer(agent, openQuestion(agent), true);
  expect(asked(agent)).toBeUndefined();
  expect(stored(agent)).toContain(phone);
  expect(stored(agent)).not.toContain(email);
});

test("a yes in a later session stores the text for the user who said it", async () => {
  const agent = await agentTold(email);
  agent.newSession();
  agent.configure({ userId: "ben" });
  await agent.chat("Hello");
  answer(agent, openQuestion(agent), true);
  expect(agent.longTerm.list().find(({ text }) => text === email).userId).toBe("aria");
});
