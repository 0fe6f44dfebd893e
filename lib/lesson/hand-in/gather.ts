import { type ByteSource, readAll } from "../../transfer/bytes.js";
import { limits, Refusal, tooLarge } from "../../transfer/base/limits.js";

import { isZip, zipMembers } from "../../transfer/zip.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import type { Core } from "../../../wasm/api/index.js";
import type { Lab } from "../types.js";
import { type Checked, type Findings, findingsOn, withFindings } from "./check.js";
import { contentsOfFile, type FileContents, type HandInJson } from "./file-contents.js";
import { type HandIn, handInLimits } from "./format.js";
import { isNamedLikeReceipt } from "./receipt.js";

/** A file that the instructor gave, or one found inside it. `name` is its whole path. */
export interface Given {
  name: string;
  open(): Promise<Blob>;
}

export interface SetAside {
  file: string;
  cause: string;
  /** The names in a hand-in that is left out only because it is late. */
  lateNames?: string[];
}

export interface Entry extends Checked {
  file: string;
  /** Everything that was handed in along with this. The labs of one hand-in share the list. */
  bundle: HandInJson[];
  digest: HandInJson["digest"];
  /** What was uncertain in reading the file. */
  warnings: string[];
}

export interface Gathered {
  checked: Entry[];
  setAside: SetAside[];
}

export interface Checker {
  core: Core;
  findLab(id: string): Promise<Lab | undefined>;
  /** Awaited after each file. `total` grows as zips are opened. */
  onProgress?(done: number, total: number): unknown;
  /** Once it aborts, `gather` rejects. */
  signal?: AbortSignal;
  /** The two slow parts, if they are to be done elsewhere. */
  elsewhere?: {
    read(bytes: Uint8Array): Promise<FileContents>;
    check(lab: Lab, json: string): Promise<Findings>;
  };
}

const deepestZip = 3;
/** What operating systems leave in a folder. */
const LITTER = /(^|[\\/])(__MACOSX[\\/]|\._|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;
/** Word and OpenDocument files are zips too, with their text in this member. */
const DOCUMENT_TEXT = /^(word\/document|content)\.xml$/;

const blobOf = async (member: ByteSource) =>
  new Blob([(await readAll({ ...member, name: "It" }, limits.fileBytes)) as BufferSource]);

async function membersOf(zip: Blob, name: string): Promise<Given[]> {
  const members = await zipMembers(zip);
  const text = members.find((member) => DOCUMENT_TEXT.test(member.name));
  if (text) return [{ name, open: () => blobOf(text) }];
  if (members.length === 0) throw new Refusal("unknown-format", "The zip has no files in it.");
  return members.map((member) => ({ name: `${name}/${member.name}`, open: () => blobOf(member) }));
}

async function contentsOf(file: Blob, { elsewhere }: Checker): Promise<FileContents> {
  if (file.size > handInLimits.bytes) throw tooLarge("It", handInLimits.bytes);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return elsewhere?.read(bytes) ?? contentsOfFile(bytes);
}

async function check(json: string, checker: Checker): Promise<Checked> {
  const handIn = JSON.parse(json) as HandIn;
  const lab = await checker.findLab(handIn.lab.id);
  if (lab) {
    const findings = await checker.elsewhere?.check(lab, json);
    return withFindings(lab, handIn, findings ?? findingsOn(checker.core, lab, handIn));
  }
  throw new Refusal(
    "unknown-format",
    `It is for the lab "${handIn.lab.id}", which is not built in. Give that lesson's folder too, with --lab or on the class page.`,
  );
}

/** Reads and checks every hand-in in these files. One that fails is set aside with its cause. */
export async function gather(files: Given[], checker: Checker): Promise<Gathered> {
  const found: Gathered = { checked: [], setAside: [] };
  const orSetAside = (file: string, work: () => Promise<unknown>) =>
    work().catch((error: unknown) => {
      checker.signal?.throwIfAborted();
      found.setAside.push({ file, cause: sentenceOf(error) });
    });
  let [done, total] = [0, 0];

  async function readAllOf(given: Given[], depth: number): Promise<void> {
    const wanted = given.filter(({ name }) => !LITTER.test(name));
    if (depth > 0 && total + wanted.length > handInLimits.files) {
      throw new Refusal("too-large", "It holds more than the limit of 10,000 files.");
    }
    total += wanted.length;
    for (const file of wanted) {
      await orSetAside(file.name, () => read(file, depth, wanted));
      await checker.onProgress?.(++done, total);
    }
  }

  async function checkEachLab(file: string, bundle: HandInJson[], warnings: string[]) {
    for (const { json, digest } of bundle) {
      await orSetAside(bundle.length > 1 ? `${file} (one of its labs)` : file, async () =>
        found.checked.push({ ...(await check(json, checker)), file, bundle, digest, warnings }),
      );
    }
  }

  async function read(file: Given, depth: number, beside: Given[]): Promise<void> {
    const blob = await file.open();
    if (await isZip(blob)) {
      if (depth === deepestZip) throw new Refusal("too-deep", "It lies inside too many zips.");
      return readAllOf(await membersOf(blob, file.name), depth + 1);
    }
    const { handIns, whyNone, warnings } = await contentsOf(blob, checker);
    if (whyNone && !isNamedLikeReceipt(file, beside)) throw new Error(whyNone);
    total += Math.max(handIns.length - 1, 0);
    for (const [index, bundle] of handIns.entries()) {
      const name = handIns.length === 1 ? file.name : `${file.name} (${index + 1})`;
      if ("cause" in bundle) found.setAside.push({ file: name, cause: bundle.cause });
      else await checkEachLab(name, bundle, warnings);
      if (index > 0) await checker.onProgress?.(++done, total);
    }
  }

  await readAllOf(files, 0);
  return found;
}
