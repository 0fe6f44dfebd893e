/** What a student can do in one tab. Each action calls what the page's own control calls. */
import { expect } from "vitest";
import { perform, rememberFor } from "../../../../lib/lesson/actions.js";
import { newGradedRecord } from "../../../../lib/lesson/graded.js";
import { personalise } from "../../../../lib/lesson/learner.js";
import type { LabController } from "../../../../web/controller/controller.js";
import { otherCopies } from "../../../../web/controller/storage/recovery.js";
import { branchBefore } from "../../../../web/panels/chat/branch-before.js";
import { answerQuestion } from "../../../../web/panels/guide/answer.js";
import { deleteFact } from "../../../../web/panels/store/delete-fact.js";
import { applyImport } from "../../../../web/work/checkpoints/apply-import.js";
import { keptCopies } from "../../../../web/work/stored/kept-copies.js";
import { openWork } from "../../../../web/work/stored/open-work.js";
import { restore, restoreOtherCopy } from "../../../../web/work/stored/restore.js";
import { exportOf } from "../../../../web/work/stored/work-export.js";
import { solve } from "../../../support/node-page.js";
import { contentsOf, readExport } from "../../../support/exported-work.js";

export interface Situation {
  lab: LabController;
  /** Chooses from a list by the action's random number. */
  pick: <Item>(items: Item[]) => Item | undefined;
  /** The work files that the student has exported, on any computer. */
  files: string[];
}

const sentences = [
  "My name is Priya.",
  "I enjoy climbing.",
  "What is my name?",
  "I live in Leeds.",
  "I live in Zürich now.",
  "I'm vegetarian and allergic to peanuts.",
  "My locker code is 4417.",
  "What is my locker code?",
  "What do you know about me?",
];

const memoriesOf = (lab: LabController) => lab.agent.longTerm.list();

/** Two steps are opened more often, so that tabs and computers often change the same one. */
async function open({ lab, pick }: Situation) {
  await lab.open(pick(lab.steps.flatMap((step, at) => [step, lab.steps[1 + (at % 2)]])));
}

export const actions = {
  open,
  showMe: ({ lab }) => solve(lab),
  async openAndSolve(situation) {
    await open(situation);
    await solve(situation.lab);
  },
  /** One action of the solution, so that ticks are also earned one by one and in other orders. */
  async partOfSolution({ lab, pick }) {
    const action = pick(lab.step.solution);
    if (!action || "press" in action || "python" in action) return;
    if ("cell" in action) return lab.cell.run(action.cell);
    if ("say" in action) return lab.conversation.send(personalise(action.say, lab.work.learner));
    const agent = await perform(action, lab.agent, lab.core, lab.work.learner);
    if (agent === lab.agent) lab.act();
    else lab.replaceAgent(agent);
  },
  hint: ({ lab }) => lab.act(() => lab.work.takeHint()),
  predict: ({ lab, pick }) => lab.step.predict && lab.act(() => lab.work.predict(pick([0, 1]))),
  answer({ lab, pick }) {
    if (lab.lesson.questions.length > 0) answerQuestion(lab, 0, pick([0, 1]));
  },
  chat: ({ lab, pick }) => lab.conversation.send(pick(sentences)),
  newSession: ({ lab }) => lab.conversation.newSession(),
  branch: ({ lab, pick }) => branchBefore(lab, pick([...lab.agent.shortTerm.turns().keys()]) ?? 0),
  budget: ({ lab, pick }) => lab.view.setBudget(pick([8, 40, 120, 500])),
  store: ({ lab, pick }) => lab.act((agent) => rememberFor(agent, pick(sentences))),
  edit({ lab, pick }) {
    const memory = pick(memoriesOf(lab));
    if (memory) lab.act(({ longTerm }) => longTerm.update(memory.id, pick(sentences)));
  },
  async delete({ lab, pick }) {
    const memory = pick(memoriesOf(lab));
    if (memory) await deleteFact(lab, memory);
  },
  forget({ lab, pick }) {
    const memory = pick(memoriesOf(lab));
    if (memory) lab.act(({ longTerm }) => longTerm.forget(memory.id));
  },
  write: ({ lab, pick }) => lab.act(() => (lab.work.progress.written = pick(sentences))),
  reset: ({ lab }) => lab.resetStep(),
  undo: ({ lab }) => lab.messages.notice?.undo?.(),
  export: ({ lab, files }) => files.push(exportOf(lab, "lab")),
  async importWork({ lab, pick, files }) {
    if (files.length === 0) return;
    const labs = readExport(pick(files));
    await contentsOf(lab, labs);
    await openWork(lab, labs, "file");
  },
  /** The same work, as the other mode would have exported it, must be refused. */
  async importOtherMode({ lab }) {
    const labs = readExport(exportOf(lab, "lab"));
    const { record } = labs.get(lab.lesson.id).work;
    record.graded = record.graded ? undefined : newGradedRecord();
    await expect(contentsOf(lab, labs)).rejects.toThrow(/ mode/);
    expect(await openWork(lab, labs, "file")).toBe(false);
  },
  importCheckpoint({ lab }) {
    const text = lab.agent.saveState();
    return applyImport(lab, { kind: "checkpoint", format: "checkpoint", text, warnings: [] });
  },
  async restoreKept({ lab, pick }) {
    const copy = pick(keptCopies(lab.saved));
    if (copy) await restore(lab, copy);
  },
  async restoreOtherTab({ lab, pick }) {
    const copy = pick(otherCopies(lab.saved));
    if (copy) await restoreOtherCopy(lab, copy.id, "Another tab's copy", "Restored.");
  },
  clear: ({ lab }) => lab.clear("lab"),
  keepAgain: ({ lab }) => lab.saved.status.state === "cleared" && lab.save({ again: true }),
} satisfies Record<string, (situation: Situation) => unknown>;
