import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import "../jobs/progress-dialog.js";
import { Task } from "../jobs/task.js";
import strings from "../kit/strings/tasks.js";

import type { RunningLab } from "./running-lab.js";

/** Work that should be short may still have to wait for the network. */
const patienceMs = 500;

/**
 * Does the work behind a bar and a Cancel button. It rejects with an AbortError if it is cancelled,
 * or if the same kind of work is started again. So `work` should change the lab only at its end.
 */
export async function withProgress<Result>(
  lab: RunningLab,
  kind: keyof typeof strings,
  isLong: boolean,
  work: (task: Task) => Promise<Result>,
): Promise<Result> {
  const t = lab.translator(strings);
  const { tasks } = lab.messages;
  const task = new Task(lab, t(kind), isLong);
  const shown = { end: task.end, view: undefined as unknown };
  const show = () => {
    shown.view = keyed(
      task,
      html`<memory-lab-progress .task=${task} .cancel=${t("task.cancel")}></memory-lab-progress>`,
    );
    lab.redraw();
  };
  tasks.get(kind)?.end();
  tasks.set(kind, shown);
  lab.closed.addEventListener("abort", task.end, { signal: task.signal });
  const timer = isLong ? void show() : setTimeout(show, patienceMs);
  try {
    return await work(task);
  } finally {
    clearTimeout(timer);
    task.end();
    if (tasks.get(kind) === shown) tasks.delete(kind);
    if (shown.view) lab.redraw();
  }
}
