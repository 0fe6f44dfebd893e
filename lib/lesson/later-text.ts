/**
 * The first load holds a lab without the text that only its later steps show. All that is checked
 * or scored stays, and so does the length of each list.
 */
import type { Block, Lab, Question, SafeHtml, Step } from "./types.js";

const blank = "" as SafeHtml;

const blankBlock = (block: Block): Block => ("html" in block ? { ...block, html: blank } : block);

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
  hints: step.hints.map(() => blank),
  predict: step.predict && blankQuestion(step.predict),
});

export const withoutLaterText = (lab: Lab): Lab => ({
  ...lab,
  steps: lab.steps.map((step, place) => (place === 0 ? step : blankStep(step))),
  questions: lab.questions.map(blankQuestion),
});

/** Puts the text back in place, since a running lab already holds these steps. */
export function addLaterText(lab: Lab, whole: Lab): void {
  lab.questions = whole.questions;
  whole.steps.forEach((step, place) => Object.assign(lab.steps[place]!, step));
}
