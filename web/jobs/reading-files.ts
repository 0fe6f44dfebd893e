import { packedReading } from "../../lib/transfer/packed-import.js";
import { readFiles } from "../../lib/transfer/read-files.js";
import { job } from "./job.js";

export const readFilesJob = job("read files", async ({ signal }, files: File[]) =>
  packedReading(await readFiles(files, signal)),
);
