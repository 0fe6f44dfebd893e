import { strToU8, zipSync } from "fflate";
import { perform } from "../../lib/lesson/actions.js";
import { fileText } from "../../lib/lesson/hand-in/format.js";
import { makeHandIn } from "../../lib/lesson/hand-in/make.js";
import { pasteText } from "../../lib/lesson/hand-in/text.js";
import { Work } from "../../lib/lesson/work.js";

/** What the page keeps of a cell's run: a new agent from the cell's checkpoint, and its recalls. */
function keepCell(core, work, agent, queries = []) {
  const kept = core.MemoryAgent.loadState(agent.saveState());
  agent.dispose();
  for (const query of queries) kept.note("recall", query);
  const left = work.progress.journal;
  work.replaceAgent(kept);
  work.check();
  work.discard(left);
}

const cells = {
  forget(core, work) {
    for (const tokenBudget of [6, 7]) {
      const agent = new core.MemoryAgent({ tokenBudget });
      for (let i = 0; i < 4; i++) agent.shortTerm.add("user", `turn ${i} here`);
      keepCell(core, work, agent);
    }
  },
  relevance(core, work) {
    for (const query of ["what is my name", "what do you know about me"]) {
      const agent = core.MemoryAgent.loadState(work.agent.saveState());
      agent.longTerm.remember("The capital of France is Paris.");
      keepCell(core, work, agent, [query]);
    }
  },
};

async function solve(core, work) {
  if (cells[work.step.id]) return cells[work.step.id](core, work);
  for (const action of work.step.solution) {
    if (action.press) work.agent.note("did", action.press);
    const agent = await perform(action, work.agent, core, work.learner);
    if (agent !== work.agent) work.replaceAgent(agent);
    work.check();
  }
}

/** Plays the lab. At `stuckAt` the student tries, takes a hint and leaves; at `shownAt`, asks to be shown. */
export async function play(core, lab, { stuckAt = "", shownAt = "" } = {}) {
  const work = new Work(core, lab);
  for (const step of lab.steps.filter(({ optional }) => !optional)) {
    await work.open(step);
    if (step.predict) work.progress.prediction = step.predict.answer;
    if (step.write) work.progress.written = "It was in the store, and code put it in the prompt.";
    if (step.id === stuckAt) {
      await work.agent.chat("Why does this not work?");
      work.progress.hints = 1;
      work.check();
      break;
    }
    work.progress.shown = step.id === shownAt;
    await solve(core, work);
  }
  return work;
}

export const handInOf = (lab, work, names) =>
  JSON.parse(fileText(makeHandIn(lab, lab.steps, work.pack(), names)));

export const otherScripts = [
  "李明",
  "Ольга Петрова",
  "محمد علي",
  "דנה כהן",
  "अनन्या",
  "Zoë Ångström",
];

/**
 * A class of 200 as an LMS zips it. Every fifth student stops at step 5, with 4 steps passed; student 10
 * edits the score to 8. Student 200's file is cut off, and student 1's is there twice.
 */
export async function classOf200(core, lab) {
  const files = {};
  const scores = new Map();
  for (let number = 1; number <= 200; number++) {
    const name = otherScripts[number - 1] ?? (number === 7 ? "=1+1" : `Student ${number}`);
    const stuckAt = number % 5 === 0 ? "new-session" : "";
    const work = await play(core, lab, { stuckAt, shownAt: number % 8 === 0 ? "forget" : "" });
    const handIn = handInOf(lab, work, [name]);
    for (const id of Object.keys(work.record.journals)) work.journals.release(id);
    if (number === 10) handIn.score.passed = 8;
    const text = fileText(handIn);
    const folder = `Student ${number}_${number}_assignsubmission`;
    if (number % 3 === 0) {
      files[`${folder}_onlinetext/onlinetext.html`] = asOnlineText(pasteText(handIn));
    } else {
      files[`${folder}_file/hand-in.json`] = number === 200 ? text.slice(0, 3000) : text;
    }
    if (number === 1) files["late/hand-in (1).json"] = text;
    if (number < 200) scores.set(name, stuckAt ? 4 : 8);
  }
  return { zip: zipOf(files), scores };
}

export const asOnlineText = (text) =>
  `<!DOCTYPE html><html><body><p dir="ltr">Here it is&nbsp;:)</p><p>${text.replaceAll("\n", "<br>")}</p></body></html>`;

export const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [
        name,
        typeof content === "string" ? strToU8(content) : content,
      ]),
    ),
  );
