import {
  type Contents,
  packHtml,
  packScorm,
  packSite,
  type ReadBuilt,
  zipped,
} from "../../lib/lesson/pack/packer.js";
import { job } from "./job.js";

/** Makes one of the instructor's downloads from the files of the site at this address. */
export const packJob = job(
  "pack",
  async ({ signal }, what: "html" | "scorm" | "site", contents: Contents, site: string) => {
    const read: ReadBuilt = async (path) => {
      const response = await fetch(new URL(path, site), { signal });
      if (!response.ok)
        throw new Error(`This site's ${path} did not arrive (HTTP ${response.status}).`);
      return new Uint8Array(await response.arrayBuffer());
    };
    if (what === "site") return new Blob([zipped(await packSite(read, contents)) as BlobPart]);
    return new Blob([(await (what === "html" ? packHtml : packScorm)(read, contents)) as BlobPart]);
  },
);
