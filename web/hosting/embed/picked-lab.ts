import pageStrings from "virtual:page-strings";
import sources from "virtual:sources";
import {
  gatherFiles,
  largestFile,
  readLab,
  type Checks,
} from "../../../lib/lesson/reader/index.js";
import type { Lab } from "../../../lib/lesson/types.js";
import { bytesOf } from "../../../lib/transfer/bytes.js";

/** Reads the lab in a folder that was chosen with `<input webkitdirectory>`. */
export async function readPickedLab(picked: File[], checks: Checks): Promise<Lab> {
  const pathOf = (file: File) => file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name;
  const byPath = new Map(picked.map((file) => [pathOf(file), file]));
  const load = async (name: string) => {
    const file = byPath.get(name.replace(/^\.\//, ""));
    // One byte past the limit is enough for the reader to refuse the file.
    return file && bytesOf(file, 0, largestFile + 1);
  };
  return readLab(await gatherFiles(load, [...byPath.keys()]), sources, { pageStrings, ...checks });
}
