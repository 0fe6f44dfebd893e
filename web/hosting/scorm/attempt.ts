import { isPassed, score } from "../../../lib/lesson/score.js";
import { replaceWork } from "../../work/replace-work.js";
import type { LabController } from "../../controller/controller.js";
import strings from "../../kit/strings/embed.js";
import { mergeLocalWork } from "./merge-local-work.js";
import { findLms, type Lms } from "./lms.js";
import { fromSuspendData, toSuspendData } from "./suspend-data.js";

/** A commit can block the page, so minor changes wait this long and are sent together. */
const commitDelayMs = 10_000;

function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** One visit to the lab from a SCORM 1.2 course. */
export class Attempt {
  /** Keeps apart the saved work of students who share a computer. */
  readonly student: string;
  readonly #lms?: Lms;
  #timer?: number;
  #committedTicks?: string;
  #best = 0;
  #complete = false;
  /**
   * The score of work that the course holds but that did not open. Only a better score replaces it.
   */
  #ticksUnopened = -1;

  constructor() {
    const lms = findLms();
    this.#lms = String(lms?.LMSInitialize("")) === "true" ? lms : undefined;
    this.student = this.#get("cmi.core.student_id");
  }

  /**
   * Restores the work that the course has kept, then reports to the course until the page closes.
   */
  async follow(lab: LabController): Promise<void> {
    const t = lab.translator(strings);
    const lms = this.#lms;
    if (!lms) return lab.messages.notify({ text: t("scorm.absent") });
    this.#best = Number(this.#get("cmi.core.score.raw")) || 0;
    this.#complete = ["completed", "passed"].includes(this.#get("cmi.core.lesson_status"));
    await this.#resume(lab).catch(() => lab.messages.fail(t("scorm.damaged")));

    const leaving = new AbortController();
    const commit = () => this.#commit(lab, lms);
    const onChange = () => {
      if (ticksOf(lab) !== this.#committedTicks) commit();
    };
    const commitSoon = () => (this.#timer ??= window.setTimeout(commit, commitDelayMs));
    const finish = () => {
      if (leaving.signal.aborted) return;
      leaving.abort();
      lms.LMSSetValue("cmi.core.session_time", duration(performance.now()));
      commit();
      lms.LMSFinish("");
    };
    lab.addEventListener("change", onChange, leaving);
    lab.addEventListener("work", commitSoon, leaving);
    document.addEventListener("visibilitychange", () => this.#timer && commit(), leaving);
    lab.closed.addEventListener("abort", finish);
    addEventListener("pagehide", finish, leaving);
    // A finished attempt cannot go on, so a page that the Back button revives starts again.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    commit();
  }

  #get(name: string): string {
    return String(this.#lms?.LMSGetValue(name) ?? "");
  }

  async #resume(lab: LabController): Promise<void> {
    const kept = fromSuspendData(this.#get("cmi.suspend_data"));
    if (!kept) return;
    const { record } = lab.work;
    const ticks = score(lab.steps, kept.record).passed;
    const asFar = score(lab.steps, record).passed >= ticks;
    // Opening step 1 dates the work, so the date alone could favour a browser that has less.
    if (lab.saved.loaded && asFar && record.changed >= kept.record.changed) return;
    const work = mergeLocalWork(kept, lab.work.pack());
    await replaceWork(lab, work).catch((error: unknown) => {
      this.#ticksUnopened = ticks;
      throw error;
    });
    if (Object.values(work.record.steps).some(({ journal }) => !(journal in work.journals))) {
      lab.messages.notify({ text: lab.translator(strings)("scorm.partial") });
    }
  }

  #commit(lab: LabController, lms: Lms): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#committedTicks = ticksOf(lab);
    const { passed, total } = score(lab.steps, lab.work.record);
    this.#best = Math.max(this.#best, total > 0 ? Math.round((100 * passed) / total) : 0);
    this.#complete ||= passed === total;
    const values = {
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(this.#best),
      "cmi.core.lesson_status": this.#complete ? "completed" : "incomplete",
      "cmi.core.lesson_location": encodeURIComponent(lab.step.id).slice(0, 255),
      "cmi.core.exit": "suspend",
      ...(passed > this.#ticksUnopened && { "cmi.suspend_data": toSuspendData(lab.work.pack()) }),
    };
    const answers = Object.entries(values).map(([name, value]) => lms.LMSSetValue(name, value));
    if ([...answers, lms.LMSCommit("")].some((answer) => String(answer) !== "true")) {
      lab.messages.fail(lab.translator(strings)("scorm.refused"));
    }
  }
}

function ticksOf({ steps, work }: LabController): string {
  return steps.map((step) => isPassed(step, work.record.steps[step.id])).join();
}
