import { readOptions, type WrittenOptions } from "../../../lib/lesson/pack/options.js";
import type { PackedWork } from "../../../lib/lesson/record.js";
import type { Lab } from "../../../lib/lesson/types.js";
import { linkHeading } from "../../../lib/transfer/link-heading.js";
import { addPlugins } from "../../app/plugins.js";
import { LabController, type LabParts } from "../../controller/controller.js";
import { mayHoldWork } from "../../controller/storage/may-hold-work.js";
import { SavedWork } from "../../controller/storage/saved-work.js";
import strings from "../../kit/strings/shell.js";
import { translator } from "../../kit/translate.js";
import { openingOf } from "./labs.js";
import { idsBeside, ownTabOf, storageIdsOf } from "./written-options.js";

export interface Launch extends Pick<LabParts, "core" | "wasm"> {
  element: HTMLElement;
  written: WrittenOptions;
  /** A lab to try out in place of the one that the options name, each time from its start. */
  preview?: Lab;
  unsavedWork: Map<string, PackedWork>;
}

/** A SCORM package holds one lab, so the page has only this attempt. */
async function startAttempt() {
  const { Attempt } = await import("../scorm/attempt.js");
  const { finishPlugin } = await import("../scorm/finish-plugin.js");
  const attempt = new Attempt();
  addPlugins({ scorm: finishPlugin(attempt) });
  return attempt;
}

/**
 * Fetches the code that checks and merges earlier work, unless the browser and this page hold none.
 */
export async function mergingIfNeeded(unsavedWork: Launch["unsavedWork"]) {
  if (mayHoldWork() || unsavedWork.size > 0) return import("../../controller/merging.js");
}

/** Puts a lab together from its options, and opens the student's work on it. */
export async function startLab({ element, written, preview, unsavedWork, core, wasm }: Launch) {
  const { lesson, builtIn, loadText } = preview
    ? { lesson: preview, builtIn: false }
    : await openingOf(written.lab, core);
  const choices = readOptions(written, lesson);
  if (written.checkpoint) {
    const { startCheckpoint } = await import("./start-checkpoint.js");
    choices.checkpoint = await startCheckpoint(written.checkpoint, core);
  }
  const attempt = element.hasAttribute("scorm") ? await startAttempt() : undefined;
  const embedIdWith = storageIdsOf(element, written);
  const storageIdWith = (steps: string | undefined) =>
    embedIdWith(steps) + (attempt ? `@${attempt.student}` : "");
  const storageId = storageIdWith(written.steps);
  const mayLeave = !attempt && !preview;
  const options = {
    ...choices,
    storageId,
    fillsPage: element.hasAttribute("page"),
    ownTab: mayLeave ? ownTabOf(element, written, builtIn) : undefined,
    otherLabs: mayLeave && builtIn && !choices.steps && !choices.panel,
    unsavedWork,
  };

  if (choices.graded) {
    addPlugins({ graded: (await import("../../features/graded/graded.plugin.js")).default });
  }

  const merging = await mergingIfNeeded(unsavedWork).catch((cause: unknown) => {
    throw new Error(translator(strings, lesson.strings)("shell.notLoaded"), { cause });
  });
  const saved = new SavedWork({ labId: lesson.id, storageId, graded: choices.graded });
  if (preview) saved.clear();
  const gathers = !preview && !written["storage-id"] && saved.keys.otherStorageIds().length > 0;
  const selections = gathers || written.steps ? await import("./other-selections.js") : undefined;
  if (gathers) {
    const taken = idsBeside(element);
    selections?.gatherWork(saved, { lesson, offered: choices.steps, storageIdWith, taken });
  }
  const loadPanels: LabParts["loadPanels"] = async (lab, step) => {
    const hasPanels = step.controls.length > 0 || choices.panel;
    // A hand-in quotes the questions of every step.
    const isOpening = loadText && step === lesson.steps[0] && !choices.handIn && !hasPanels;
    const [panels] = await Promise.all([
      hasPanels ? import("../../app/panels.js") : undefined,
      isOpening ? undefined : import("../../app/later-steps.js"),
      isOpening ? undefined : loadText?.(),
    ]);
    return panels?.driverOf(lab, step);
  };
  const lab = new LabController({ core, wasm, lesson, saved, options, loadPanels, loadText });
  try {
    await lab.start(async () => (attempt ? attempt.resume(lab) : merging?.resumeUnsaved(lab)));
  } catch (error) {
    saved.close();
    throw error;
  }
  if (written.steps) selections?.noteSteps(lab, written.steps);
  attempt?.follow(lab);
  if (options.fillsPage) document.title = `${lesson.title} · Memory Lab`;
  if (options.fillsPage && linkHeading(location.href)?.kind === "work") {
    await import("./work-link.js")
      .then(({ openWorkLink }) => openWorkLink(lab))
      .catch((error: unknown) => lab.messages.fail(error));
  }
  return lab;
}
