import { findingsToShow } from "../../lib/lesson/hand-in/shown.js";
import { contentsOfFile } from "../../lib/lesson/hand-in/file-contents.js";
import type { Lab } from "../../lib/lesson/types.js";
import { job } from "./job.js";

export const readHandInsJob = job("read hand-ins", (_, bytes: Uint8Array) => contentsOfFile(bytes));

export const checkJob = job("check", ({ core }, lab: Lab, json: string) =>
  findingsToShow(core, lab, json),
);
