import sources from "virtual:sources";
import {
  gatherFiles,
  largestFile,
  readLab,
  type Checks,
} from "../../../lib/lesson/reader/index.js";
import type { Lab } from "../../../lib/lesson/types.js";
import { Refusal } from "../../../lib/transfer/base/limits.js";
import { fetchFile } from "./fetch-file.js";

/** Reads the lab in a folder on the web, given the address of the folder or of its lab.md. */
export async function fetchLab(address: string, checks: Checks): Promise<Lab> {
  const head = new URL(address.trim(), document.baseURI);
  head.pathname = head.pathname.replace(/(\/lab\.md|\/)?$/i, "/lab.md");
  const files = await gatherFiles(async (name) => {
    try {
      return await fetchFile(
        new URL(name.replace(/[^/]+/g, encodeURIComponent), head),
        largestFile,
      );
    } catch (error) {
      if (name === "lab.md" || error instanceof Refusal) throw error;
      return undefined;
    }
  });
  return readLab(files, sources, checks);
}
