import type { Core, MemoryAgent } from "../../wasm/api/index.js";
import type { Step } from "./types.js";

/** What {name} and {hobby} stand for in a lesson. */
export interface Learner {
  name: string;
  hobby: string;
}

export const standIn: Learner = { name: "Sam", hobby: "hiking" };
/** A long imported chat is not searched from end to end just to fill in a name. */
const textsSearched = 40;
const longestSearched = 2000;

function ownWords(agent: MemoryAgent): string[] {
  const turns = agent.shortTerm.turns(Math.max(0, agent.shortTerm.length - textsSearched));
  return [
    ...turns.filter((turn) => turn.role === "user").map((turn) => turn.content),
    ...agent.longTerm
      .list()
      .slice(-textsSearched)
      .map((memory) => memory.text),
  ];
}

/** The texts that a step's start says or stores on behalf of the student. */
export function textsGivenBy({ start }: Step): string[] {
  return start.flatMap(Object.values).flatMap((value: unknown) => {
    const text = (value as { text?: unknown } | null)?.text ?? value;
    return typeof text === "string" ? [text] : [];
  });
}

/** The name and hobby that the student last gave these agents. `given` texts are not their own. */
export function learnerOf(core: Core, agents: MemoryAgent[], given: string[] = []): Learner {
  const said = agents
    .flatMap(ownWords)
    .filter((text) => !given.includes(text))
    .map((text) => text.slice(0, longestSearched));
  const stated = core.statementsIn(said).filter((statement) => !statement.negated);
  const newest = (attribute: string) =>
    stated.findLast((statement) => statement.attribute === attribute)?.value;
  return { name: newest("name") ?? standIn.name, hobby: newest("likes") ?? standIn.hobby };
}

export function personalise(text: string, learner: Learner): string {
  return text.replace(/\{(name|hobby)\}/g, (_, slot: keyof Learner) => learner[slot]);
}
