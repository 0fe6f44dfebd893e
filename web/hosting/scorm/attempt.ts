import { mergeWork, passesOf } from "../../../lib/lesson/merge.js";
import { score } from "../../../lib/lesson/score.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import type { LabController } from "../../controller/controller.js";
import strings from "../../kit/strings/embed.js";
import { type AttemptNote, readNote, writeNote } from "./attempt-note.js";
import { findLms, type Lms } from "./lms.js";
import { resumeAttempt, startNewAttempt } from "./resume.js";
import { type CourseCopy, fromSuspendData, toSuspendData } from "./suspend-data.js";

/** A commit can block the page, so minor changes and retries wait this long. */
const commitDelayMs = 10_000;

const DAMAGED_COPY = "suspend-data";

function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** The passes and the resets. A change in these is committed at once. */
function progressOf({ work: { record } }: LabController): string {
  const resets = Object.values(record.stamps ?? {}).flatMap(({ reset }) => reset ?? []);
  return [...passesOf(record), ...resets].join();
}

/** One visit to the lab from a SCORM 1.2 course. */
export class Attempt {
  /** Keeps apart the saved work of students who share a computer. */
  readonly student: string;
  readonly #page: Window;
  readonly #lms?: Lms;
  #note: AttemptNote = { began: 0 };
  #timer?: ReturnType<typeof setTimeout>;
  /** The progress at the last commit, whether or not the course accepted it. */
  #sent?: string;
  #best = 0;
  #complete = false;

  constructor(page: Window = window) {
    const lms = findLms(page);
    this.#page = page;
    this.#lms = String(lms?.LMSInitialize("")) === "true" ? lms : undefined;
    this.student = this.#get("cmi.core.student_id");
  }

  /** Brings together the work that the course has kept and the work in this browser. */
  async resume(lab: LabController): Promise<void> {
    const t = lab.translator(strings);
    if (!this.#lms) return lab.messages.notify({ text: t("scorm.absent") });
    const [data, raw] = [this.#get("cmi.suspend_data"), this.#get("cmi.core.score.raw")];
    this.#best = Number(raw) || 0;
    this.#complete = ["completed", "passed"].includes(this.#get("cmi.core.lesson_status"));
    const course = this.#courseCopy(lab, (error) => {
      lab.saved.writeItem(DAMAGED_COPY, data);
      lab.saved.setAside(DAMAGED_COPY, sentenceOf(error));
      lab.messages.fail(t("scorm.damaged"));
    });

    const known = readNote(lab.saved);
    const isEmpty = data === "" && this.#best === 0;
    const began = isEmpty ? Date.now() : (course?.began ?? known.began);
    // Work that the course never accepted is not from an earlier attempt. It is still to be sent.
    const isNew =
      known.accepted !== undefined && began !== known.began && (isEmpty || began > known.accepted);
    this.#note = { began, accepted: isNew ? undefined : known.accepted };
    if (isNew && passesOf(lab.work.record).length > 0) await startNewAttempt(lab, course?.work);
    else if (course) await resumeAttempt(lab, course.work);
  }

  /** Reports to the course until the page closes. */
  follow(lab: LabController): void {
    const [lms, page] = [this.#lms, this.#page];
    if (!lms) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    const commitSoon = () => (this.#timer ??= setTimeout(commit, commitDelayMs));
    const commit = () => {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      const accepted = this.#send(lab, lms);
      lab.saved.reportCourse(accepted);
      if (!accepted && !signal.aborted) commitSoon();
    };
    const onChange = () => progressOf(lab) === this.#sent || commit();
    const onWork = () => {
      writeNote(lab.saved, this.#note);
      commitSoon();
    };
    const hurry = () => this.#timer && commit();
    const finish = () => {
      if (signal.aborted) return;
      leaving.abort();
      lms.LMSSetValue("cmi.core.session_time", duration(performance.now()));
      commit();
      lms.LMSFinish("");
    };
    lab.addEventListener("change", onChange, { signal });
    lab.addEventListener("work", onWork, { signal });
    lab.closed.addEventListener("abort", finish);
    page.addEventListener("visibilitychange", hurry, { signal });
    page.addEventListener("online", hurry, { signal });
    page.addEventListener("pagehide", finish, { signal });
    // A finished attempt cannot go on, so a page that the Back button revives starts again.
    page.addEventListener("pageshow", ({ persisted }) => persisted && page.location.reload());
    commit();
  }

  #get(name: string): string {
    return String(this.#lms?.LMSGetValue(name) ?? "");
  }

  #courseCopy(lab: LabController, onDamaged?: (error: unknown) => void): CourseCopy | undefined {
    try {
      const copy = fromSuspendData(this.#get("cmi.suspend_data"));
      if (!copy || copy.work.record.lab === lab.lesson.id) return copy;
      throw new Error(lab.translator(strings)("embed.otherLab"));
    } catch (error) {
      onDamaged?.(error);
      return undefined;
    }
  }

  /**
   * Returns whether the course accepted the work. What is sent is a merge with the course's own copy,
   * so a browser that has less, as it does after "Clear my data", takes nothing away.
   */
  #send(lab: LabController, lms: Lms): boolean {
    const local = lab.work.pack();
    const course = this.#courseCopy(lab);
    const work = course ? mergeWork(local, course.work, "newest") : local;
    this.#sent = progressOf(lab);
    const { passed, total } = score(lab.steps, work.record);
    this.#best = Math.max(this.#best, total > 0 ? Math.round((100 * passed) / total) : 0);
    this.#complete ||= passed === total;
    const values = {
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(this.#best),
      "cmi.core.lesson_status": this.#complete ? "completed" : "incomplete",
      "cmi.core.lesson_location": encodeURIComponent(lab.step.id).slice(0, 255),
      "cmi.core.exit": "suspend",
      "cmi.suspend_data": toSuspendData({ work, began: this.#note.began }),
    };
    let accepted: boolean;
    try {
      const answers = Object.entries(values).map(([name, value]) => lms.LMSSetValue(name, value));
      accepted = [...answers, lms.LMSCommit("")].every((answer) => String(answer) === "true");
    } catch {
      // An LMS that commits by a synchronous request throws when the network is down.
      accepted = false;
    }
    if (accepted) this.#note.accepted = Date.now();
    writeNote(lab.saved, this.#note);
    return accepted;
  }
}
