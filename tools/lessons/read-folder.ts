import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  filesNamedBy,
  largestFile,
  LessonError,
  stepFileName,
  type LabFiles,
} from "../../lesson/reader/index.js";

/** The files of the lab in this folder, and none of whatever else lies there. */
export function readFolder(folder: string): LabFiles {
  const present = readdirSync(folder);
  const files: LabFiles = {};
  const load = (wanted: string) => {
    const name = present.find((entry) => entry.toLowerCase() === wanted.toLowerCase()) ?? wanted;
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    if (name in files || !stats?.isFile()) return;
    if (stats.size > largestFile) {
      const message = "This file is larger than the limit of 1 MB.";
      throw new LessonError([{ file: name, line: 1, message }]);
    }
    files[name] = readFileSync(join(folder, name));
  };
  ["lab.md", ...present.filter((name) => stepFileName.test(name))].forEach(load);
  filesNamedBy(files).forEach(load);
  // The files just loaded may name pictures.
  filesNamedBy(files).forEach(load);
  return files;
}
