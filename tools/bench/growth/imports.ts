import { openImport } from "../../../lib/transfer/open-import.js";
import { readText } from "../../../lib/transfer/read-text.js";
import { type GrowthRow, range } from "./measure.js";
import { note, turn } from "./samples.js";

function chatGpt(n: number) {
  const nodes = range(n, (at) => {
    const { role, content } = turn(at);
    const message = { author: { role }, content: { content_type: "text", parts: [content] } };
    return [`n${at}`, { id: `n${at}`, parent: at ? `n${at - 1}` : null, message }] as const;
  });
  return [{ title: "Walks", current_node: `n${n - 1}`, mapping: Object.fromEntries(nodes) }];
}

function claude(n: number) {
  const messages = range(n, (at) => ({
    sender: at % 2 ? "assistant" : "human",
    text: turn(at).content,
  }));
  return [{ name: "Walks", chat_messages: messages }];
}

const files: Record<string, (n: number) => string> = {
  "a list of n messages": (n) => JSON.stringify(range(n, turn)),
  "ChatGPT's export of n messages": (n) => JSON.stringify(chatGpt(n)),
  "Claude's export of n messages": (n) => JSON.stringify(claude(n)),
  "Mem0's export of n memories": (n) =>
    JSON.stringify({ results: range(n, (at) => ({ id: String(at), memory: note(at).text })) }),
  "a transcript of n turns": (n) =>
    range(n, (at) => `${at % 2 ? "Assistant" : "User"}: ${turn(at).content}`).join("\n"),
  "n lines of notes": (n) => range(n, (at) => `- ${note(at).text}`).join("\n"),
};

export const importRows = Object.entries(files).map(([what, file]): GrowthRow => ({
  name: `Import ${what}`,
  size: 500,
  prepare(core, n) {
    const text = file(n);
    return () => openImport(core, readText(text).choices[0]);
  },
}));
