import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gatherFiles, largestFile, type LabFiles } from "../lib/lesson/reader/index.js";

/** The files of the lab in this folder. */
export async function readFolder(folder: string): Promise<LabFiles> {
  return gatherFiles(
    async (name) => {
      const path = join(folder, name);
      const stats = await stat(path).catch(() => undefined);
      // One byte past the limit is enough for the reader to refuse the file.
      return stats?.isFile() ? buffer(createReadStream(path, { end: largestFile })) : undefined;
    },
    await readdir(folder),
  );
}
