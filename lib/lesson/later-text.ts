/**
 * The first load holds a lab without the text that only its later steps show. All that is checked
 * or scored stays, and so does the number of hints, choices, questions and terms.
 */
import type { Block, Lab, Question, SafeHtml, Step } from "./types.js";

const blank = "" as SafeHtml;

function blankBlock(block: Block): Block {
  if (block.kind === "cell")
    return { ...block, code: block.code && "", python: block.python && "" };
  return "html" in block ? { ...block, html: blank } : block;
}

/** Step 1 keeps the terms that it links to. */
function blankGlossary({ glossary, steps }: Lab): Lab["glossary"] {
  const links = JSON.stringify(steps[0]).matchAll(/data-term=\W+(\d+)/g);
  const linked = Array.from(links, ([, place]) => Number(place));
  return glossary.map((entry, place) =>
    linked.includes(place) ? entry : { term: "", html: blank },
  );
}

/** Step 1 can meet only these problems. */
const openingHelp = ["engine", "storage"];

const blankQuestion = (question: Question): Question => ({
  ...question,
  question: blank,
  choices: question.choices.map(() => blank),
  why: blank,
});

const blankStep = (step: Step): Step => ({
  ...step,
  body: step.body.map(blankBlock),
  afterwards: step.afterwards.map(blankBlock),
  solution: [],
  hints: step.hints.map(() => blank),
  predict: step.predict && blankQuestion(step.predict),
});

export const withoutLaterText = (lab: Lab): Lab => ({
  ...lab,
  steps: lab.steps.map((step, place) => (place === 0 ? step : blankStep(step))),
  questions: lab.questions.map(blankQuestion),
  glossary: blankGlossary(lab),
  help: Object.fromEntries(
    Object.entries(lab.help).filter(([topic]) => openingHelp.includes(topic)),
  ),
});

/** Puts the text back in place, since a running lab already holds these steps. */
export function addLaterText(lab: Lab, whole: Lab): void {
  lab.questions = whole.questions;
  lab.glossary = whole.glossary;
  lab.help = whole.help;
  whole.steps.forEach((step, place) => Object.assign(lab.steps[place]!, step));
}
