import type { CSSResult } from "lit";
import type { Block, Question } from "../../../lib/lesson/types.js";
import type { LabController } from "../../controller/controller.js";
import { Deferred } from "../../kit/deferred.js";

export type TaskBlock = Exclude<Block, { kind: "prose" | "widget" }>;

/** What the guide draws for a step with something to do. web/app/later-steps.ts sets them. */
export const taskParts = new Deferred<{
  styles: CSSResult;
  predictionOf(lab: LabController, question: Question): unknown;
  blockOf(lab: LabController, block: TaskBlock): unknown;
  checklistOf(lab: LabController): unknown;
}>("The guide's tasks");
