import pageStrings from "virtual:page-strings";
import { stringify } from "yaml";
import type { Contents } from "../../../lib/lesson/pack/packer.js";
import { packJob } from "../../jobs/packing.js";
import type { Task } from "../../jobs/task.js";
import { downloadFile } from "../../kit/download.js";
import { siteAddress } from "./plan.js";
import { starterLesson } from "./starter-lesson.js";

export type Download = "html" | "scorm" | "site" | "strings";

const packed = {
  html: ["lab.html", "text/html"],
  scorm: ["scorm.zip", "application/zip"],
  site: ["site.zip", "application/zip"],
} as const;

/** Hands the file to the browser, and returns its name. */
function offer(name: string, type: string, content: Blob | Uint8Array | string): string {
  downloadFile(name, content as BlobPart, type);
  return name;
}

export const downloadStarter = () => offer("my-lab.zip", "application/zip", starterLesson());

export async function download(what: Download, contents: Contents, task: Task): Promise<string> {
  const { id, strings } = contents.lab;
  if (what === "strings") {
    return offer(
      "strings.yaml",
      "application/yaml",
      stringify({ ...pageStrings, ...strings }, { lineWidth: 0 }),
    );
  }
  const [ending, type] = packed[what];
  return offer(`${id}-${ending}`, type, await task.run(packJob, what, contents, siteAddress));
}
