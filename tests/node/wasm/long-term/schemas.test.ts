import { readdirSync, readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { agentAfter } from "./stores.js";

test("curated memories, their rules and memory files fit the published schemas", async () => {
  const folder = new URL("../../../../docs/schema/", import.meta.url);
  const read = (name) => JSON.parse(readFileSync(new URL(name, folder), "utf8"));
  const ajv = new Ajv2020({ schemas: readdirSync(folder).map(read) });
  const faults = (format, text) =>
    ajv.validate(`${format}.schema.json`, JSON.parse(text)) ? [] : ajv.errors;

  const settings = { write: "all", save: "debounced", read: "session-start", threshold: 0.5 };
  const agent = await agentAfter(settings, "I live in Leeds", "I moved to Porto");
  const store = agent.longTerm;
  store.configure({ caps: { episode: 2 }, expireAfterDays: { note: 9 }, daysAhead: 7 });
  store.remember("Push a tag", { kind: "procedure", task: "deploy", source: "web" });
  store.remember("Push a tag", { kind: "procedure", task: "deploy", source: "web", tags: ["git"] });
  agent.files.run({ command: "create", path: "/memories/a/b.md", file_text: "b" });
  agent.configure({ weights: { recency: 1 }, memoryTool: true });
  await agent.chat("I love jazz");
  agent.files.run({ command: "delete", path: "/memories/a/b.md" });

  expect(faults("checkpoint", agent.saveState())).toEqual([]);
  expect(faults("store", store.saveState())).toEqual([]);
  for (const line of agent.journal.text().trimEnd().split("\n")) {
    expect(faults("journal", line), line).toEqual([]);
  }
});
