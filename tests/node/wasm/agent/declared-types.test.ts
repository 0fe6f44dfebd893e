/** Deep data crosses as JSON, so only the compiler can tell whether its declared types are true. */
import { resolve } from "node:path";
import ts from "typescript";
import { beforeAll, expect, test } from "vitest";
import type { AgentOptions, Model, Trace } from "../../../../wasm/api/types.js";
import { readPolicies, strategies } from "../../../../wasm/generated/constants.js";
import { core } from "../../../support/core.js";

const messages = [
  "My name is Sam, and I have lived in Oslo for a good many years now.",
  "My email is sam@example.com.",
  "Please remember that I like green tea, and that I walk to work when it is dry.",
  "I live in Rome now. The weather here has been quite pleasant for the time of year.",
  "Do you remember what my name is?",
];

const live: Model = {
  name: "live",
  complete: () => Promise.resolve({ text: "Sam.", usage: { inputTokens: 9, outputTokens: 1 } }),
};

const setUps: AgentOptions[] = [
  ...strategies.map((strategy) => ({ strategy, tokenBudget: 60 })),
  ...readPolicies.map((read) => ({ read, write: "all" as const, userId: "sam" })),
  { method: "keyword", write: "selective", save: "debounced", agentId: "a", threshold: 0.1 },
  { plan: { contextWindow: 400 } },
  { memoryTool: true },
  { strategy: "summarize", tokenBudget: 60, model: live },
];

async function tracesOf(options: AgentOptions): Promise<Trace[]> {
  const agent = new core.MemoryAgent(options);
  const { userId } = agent.settings;
  const id = agent.longTerm.remember("The name is Sam.", { userId, source: "web page" });
  const traces: Trace[] = [];
  for (const message of messages) traces.push((await agent.chat(message)).trace);
  agent.longTerm.forget(id);
  const last = agent.shortTerm.length - 1;
  return [...traces, agent.explain(last)!, agent.experiments.askWithout(last, [0])];
}

let traces: Trace[];
let program: ts.Program;
const pathOf = (name: string) => resolve(`wasm/api/${name}.ts`);

beforeAll(async () => {
  traces = (await Promise.all(setUps.map(tracesOf))).flat();
  const first = traces[0]!;
  const samples = {
    real: traces,
    missing: [{ ...first, loaded: { turns: 0, tokens: 0 } }],
    extra: [{ ...first, parts: [{ ...first.parts[0], colour: "red" }] }],
    mistyped: [{ ...first, recall: { ...first.recall, method: "magic" } }],
  };
  // Each sample becomes a module in which it is a literal, for which extra fields are errors too.
  const modules = new Map(
    Object.entries(samples).map(([name, sample]) => [
      pathOf(name),
      `import type { Trace } from "./types.js"; const all: Trace[] = ${JSON.stringify(sample)};`,
    ]),
  );
  const options = {
    strict: true,
    types: [],
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => modules.get(resolve(path)) ?? ts.sys.readFile(path);
  program = ts.createProgram([...modules.keys(), pathOf("../generated/core.d")], options, host);
}, 120_000);

function errorsIn(name: string): string[] {
  const file = program.getSourceFile(pathOf(name))!;
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
    ({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"),
  );
}

test("real traces have the declared type", () => {
  expect(errorsIn("real")).toEqual([]);
}, 120_000);

test.each([
  ...["summary", "outcome", "quoted", "plan", "toolRounds", "changes", "usage", "redacted"],
  ...["cue", "threshold", "trusted", "memoryId", "attribute", "looksLike", "by", "save"],
])("the traces that are checked include the optional field %s", (field) => {
  expect(JSON.stringify(traces).includes(`"${field}":`)).toBe(true);
});

test.each([
  ["missing", "memories"],
  ["extra", "colour"],
  ["mistyped", "magic"],
])("a trace with a %s field fails that check", (name, culprit) => {
  expect(errorsIn(name)).toEqual([expect.stringContaining(culprit)]);
});

test("the generated declarations compile, and none of them says any", () => {
  expect(errorsIn("../generated/core.d")).toEqual([]);
  expect(program.getSourceFile(pathOf("../generated/core.d"))!.text).not.toMatch(/\bany\b/);
});
