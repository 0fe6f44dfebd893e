import { packedReading } from "../../lib/transfer/packed-import.js";
import { readText } from "../../lib/transfer/read-text.js";
import { job } from "./job.js";

export const readTextJob = job("read text", (_, text: string) => packedReading(readText(text)));
