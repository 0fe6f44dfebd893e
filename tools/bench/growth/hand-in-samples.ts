/** Hand-ins and classes of any size, for the nine steps. */
import { perform } from "../../../lib/lesson/actions.js";
import { fileText, type HandIn } from "../../../lib/lesson/hand-in/format.js";
import { makeHandIn } from "../../../lib/lesson/hand-in/make.js";
import { Work } from "../../../lib/lesson/work.js";
import type { Core } from "../../../wasm/api/index.js";
import { builtInLab } from "../../lessons/plugin.js";
import { range } from "./measure.js";
import { name, note, word } from "./samples.js";

let lab: ReturnType<typeof builtInLab> | undefined;
export const memoryLab = () => (lab ??= builtInLab("memory"));

/** Does what each step's solution does, apart from running code. */
async function solve(core: Core, work: Work): Promise<void> {
  for (const action of work.step.solution) {
    if ("press" in action) work.agent.note("did", action.press);
    const agent = await perform(action, work.agent, core, work.learner);
    if (agent !== work.agent) work.replaceAgent(agent);
    work.check();
  }
}

/** Work that passes one step after storing this many facts, with an exchange after every tenth. */
export async function longWork(core: Core, facts: number, write: "manual" | "all"): Promise<Work> {
  const lesson = await memoryLab();
  const work = new Work(core, lesson);
  await work.open(lesson.steps.find(({ id }) => id === "new-session")!);
  work.agent.configure({ write });
  for (let at = 0; at < facts; at += 10) {
    work.agent.longTerm.rememberAll(range(10, (more) => note(at + more)));
    await work.agent.chat(`Is ${word(at)} ready?`);
  }
  await solve(core, work);
  return work;
}

export async function longHandIn(core: Core, facts: number, write: "manual" | "all") {
  const [lesson, work] = [await memoryLab(), await longWork(core, facts, write)];
  return makeHandIn(lesson, lesson.steps, work.pack(), ["Ann Lee"]);
}

export type Likeness = "all different" | "copies" | "near copies" | "near copies under one name";

const studentName = (at: number) => `${name(at)} Lee`;

/** Moves the times of these steps' actions to another year, which makes them someone else's. */
const movedTo = (year: number, steps: HandIn["steps"]) =>
  JSON.parse(JSON.stringify(steps).replace(/"time":"\d{4}/g, `"time":"${year}`)) as HandIn["steps"];

/** The files that Canvas gives for n students, by name. Each has done the first few `steps`. */
export async function classOf(core: Core, n: number, likeness: Likeness, steps: number) {
  const lesson = await memoryLab();
  const work = new Work(core, lesson);
  for (const step of lesson.steps.slice(0, steps)) {
    await work.open(step);
    await solve(core, work);
  }
  const model = makeHandIn(lesson, lesson.steps, work.pack(), [studentName(0)]);
  const handInBy = (at: number): HandIn => {
    if (likeness === "copies") return model;
    const copied = likeness === "all different" ? 0 : steps - 1;
    return {
      ...model,
      names: [studentName(likeness === "near copies under one name" ? 0 : at)],
      time: new Date(Date.parse(model.time) + at).toISOString(),
      steps: [...model.steps.slice(0, copied), ...movedTo(3000 + at, model.steps.slice(copied))],
    };
  };
  return Object.fromEntries(
    range(n, (at) => [`lee${word(at)}_${10_000 + at}_1_hand-in.json`, fileText(handInBy(at))]),
  );
}

export const rosterOf = (n: number): string =>
  ["Student,ID,Section", ...range(n, (at) => `${studentName(at)},${10_000 + at},A`)].join("\n");
