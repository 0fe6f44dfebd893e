/** Decides what a launch from the course opens: a merge of both copies, or a new attempt. */
import { html } from "lit";
import { LEFT_OUT, mergeChosenWork, mergeWork } from "../../../lib/lesson/merge.js";
import type { PackedWork } from "../../../lib/lesson/record.js";
import { freshRecord } from "../../../lib/lesson/stamps.js";
import { using } from "../../../lib/lesson/using.js";
import type { LabController } from "../../controller/controller.js";
import { continueWith } from "../../controller/merging.js";
import { keep } from "../../controller/storage/kept-work.js";
import strings from "../../kit/strings/embed.js";
import modes from "../../kit/strings/modes.js";
import { leaveOut } from "./suspend-data.js";

/** Leaves out the journals that do not replay, and returns whether there were any. */
function dropDamaged(lab: LabController, work: PackedWork): boolean {
  const damaged = Object.entries(work.journals).filter(([, text]) => {
    try {
      return using(lab.core.MemoryAgent.replay(text), () => false);
    } catch {
      return true;
    }
  });
  for (const [id] of damaged) leaveOut(work, id);
  return damaged.length > 0;
}

export async function resumeAttempt(lab: LabController, course: PackedWork): Promise<void> {
  const t = lab.translator(strings);
  const damaged = dropDamaged(lab, course);
  const local = lab.work.pack();
  const merged = lab.saved.loaded
    ? mergeWork(local, course, "newest")
    : mergeWork(course, local, "first");
  await continueWith(lab, merged, [local, course]);
  lab.save();
  if (damaged) lab.messages.fail(t("scorm.damaged"));
  else if (Object.values(merged.record.steps).some(({ journal }) => journal === LEFT_OUT)) {
    lab.messages.notify({ text: t("scorm.partial") });
  }
}

/** The instructor has changed the package's mode. The course's copy is about to be written over. */
export function keepForOtherMode(lab: LabController, work: PackedWork): void {
  const t = lab.translator(modes);
  lab.saved.withOtherMode((saved) => keep(saved, t("mode.courseCopy"), { kind: "work", work }));
  lab.messages.notify({ text: t(work.record.graded ? "mode.wasGraded" : "mode.wasPractice") });
}

/** Sets this browser's work aside. `course` is what the new attempt has gained on other computers. */
export async function startNewAttempt(lab: LabController, course?: PackedWork): Promise<void> {
  const t = lab.translator(strings);
  const earlier = lab.work.pack();
  const fresh = { record: freshRecord(earlier.record, lab.lesson.version), journals: {} };
  if (course) dropDamaged(lab, course);
  await lab.load(course ? mergeChosenWork(course, fresh) : fresh, { chosen: false });
  keep(lab.saved, t("scorm.earlierAttempt"), { kind: "work", work: earlier });
  lab.save();
  const carryOn = async () => {
    lab.messages.close();
    await lab.load(mergeChosenWork(earlier, lab.work.pack()));
    lab.save();
  };
  lab.messages.open({
    title: t("scorm.newAttempt"),
    body: () =>
      html`<div class="stack">
        <p>${t("scorm.newAttemptAbout")}</p>
        <div class="row">
          <button class="primary" @click=${() => lab.messages.close()}>
            ${t("scorm.startAgain")}
          </button>
          <button @click=${carryOn}>${t("scorm.carryOn")}</button>
        </div>
      </div>`,
  });
}
