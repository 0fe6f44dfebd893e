/** Finds the words of forgotten or edited memories in what is left. */
import { noted } from "../../lib/lesson/goals.js";
import { using } from "../../lib/lesson/using.js";
import type { Memory, MemoryAgent } from "../../wasm/api/types.js";
import { job } from "./job.js";

/** The keys, times, counts and ids of stored JSON. An age of 30 must not be found in "09:30". */
const bookkeeping =
  /"(?:time|expires|changed|id|type|role|kind|format)":\s*"[^"]*"|"\w+":\s*[\d.]*/g;

/** For each text, whether it holds the words. */
export const traceInTextsJob = job(
  "trace in texts",
  ({ core }, texts: string[], erased: Memory[]) =>
    texts.map((text) => core.mentions(text.replace(bookkeeping, " "), erased)),
);

/** The parts of the agent that hold the words. `edited` is a memory that is reported apart. */
export const traceInAgentJob = job(
  "trace in an agent",
  ({ core }, agent: MemoryAgent, erased: Memory[], edited?: string) => {
    const { journal, longTerm, files, settings } = agent;
    const anyHolds = (texts: string[]) => core.mentions(texts.join("\n"), erased);
    const all = longTerm.list({ status: "all" });
    const memories = (isWanted: (memory: Memory) => boolean) =>
      anyHolds(
        all
          .filter((one) => one.id !== edited && isWanted(one))
          .map(({ text, outcome = "" }) => `${text} ${outcome}`),
      );
    const isOwn = ({ userId = "" }: Memory) => userId === (settings.userId ?? "");
    const isReply = ({ speaker }: Memory) => speaker === "assistant";
    return {
      conversations: journal
        .conversations()
        .map((turns) => anyHolds(turns.map(({ content }) => content))),
      parts: {
        reply: memories((memory) => isOwn(memory) && isReply(memory)),
        memory: memories((memory) => isOwn(memory) && !isReply(memory)),
        otherUser: memories((memory) => !isOwn(memory)),
        queries: anyHolds(noted(agent, "recall")),
        instructions: anyHolds([settings.instructions]),
      },
      paths: files.list().flatMap(({ path, text = "" }) => (anyHolds([text]) ? path : [])),
      inEdited: anyHolds([all.find(({ id }) => id === edited)?.text ?? ""]),
    };
  },
);

const mostQuoted = 5;

/** How many other memories would go with these, and the texts of the first few. */
export const alsoGoingJob = job("also going", (_, { longTerm }: MemoryAgent, ids: string[]) => {
  const chosen = new Set(ids);
  const others = longTerm.wouldForget(ids).filter(({ id }) => !chosen.has(id));
  return { count: others.length, texts: others.slice(0, mostQuoted).map(({ text }) => text) };
});

/** The memories that the earlier journal had, and that the agent no longer has. */
export const erasedJob = job("erased", ({ core }, earlier: string, { longTerm }: MemoryAgent) => {
  const left = new Set(longTerm.list({ status: "all" }).map(({ id }) => id));
  return using(core.MemoryAgent.replay(earlier), (then) =>
    then.longTerm.list({ status: "all" }).filter(({ id }) => !left.has(id)),
  );
});
