import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type LabelledConversation, readConversation } from "../lesson/evaluation/conversation.js";
import { parseJson } from "../transfer/json-text.js";
import { decodeText } from "../transfer/text-decoding.js";

const largestFile = 64 * 1024 * 1024;

function readFile(path: string): LabelledConversation {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error("This is not a file.");
    if (stats.size > largestFile) throw new Error("The file is larger than the limit of 64 MB.");
    return readConversation(parseJson(decodeText(readFileSync(path))));
  } catch (cause) {
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
}

/** The labelled conversations in a folder: one a .json file. */
export function readSet(folder: string): LabelledConversation[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`${folder} is not a folder.`);
  }
  const names = readdirSync(folder).filter((name) => /^[^.].*\.json$/i.test(name));
  const set = names.sort().map((name) => readFile(join(folder, name)));
  if (set.some(({ questions }) => questions.length > 0)) return set;
  throw new Error(`${folder} holds no .json file with questions.`);
}
