import { readAll, sourceOf, type ByteSource } from "./bytes.js";
import { limits, Refusal, tooLarge } from "./base/limits.js";
import { gatherExport } from "./read-export.js";
import { gatherText } from "./read-text.js";
import { Gathering, type Reading } from "./reading.js";
import { decodeText } from "./text-decoding.js";
import { isZip, zipMembers } from "./zip.js";

const CONVERSATIONS = /(^|\/)conversations[^/]*\.json$/i;
/** An export keeps the account's name and email in these, and they are never opened. */
const ACCOUNT = /(^|\/)users?\.json$/i;

async function sourcesIn(file: Blob & { name?: string }): Promise<ByteSource[]> {
  if (!(await isZip(file))) return [sourceOf(file, file.name)];
  const members = await zipMembers(file);
  const conversations = members.filter(({ name }) => CONVERSATIONS.test(name));
  const chosen = conversations.length > 0 ? conversations : members;
  if (conversations.length === 0 && (members.length !== 1 || ACCOUNT.test(members[0]!.name))) {
    throw new Refusal("unknown-format", "The zip has no conversations.json in it.");
  }
  if (chosen.reduce((sum, { size }) => sum + size, 0) > limits.exportBytes) {
    throw tooLarge("What the zip holds", limits.exportBytes);
  }
  return chosen.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/**
 * Reads whatever the page and `memory-lab inspect` can import. Of several files, one that cannot be
 * read becomes a warning. Throws a Refusal if there is nothing to open.
 */
export async function readFiles(files: readonly Blob[], signal?: AbortSignal): Promise<Reading> {
  const sources = (await Promise.all(files.map(sourcesIn))).flat();
  const gathering = new Gathering();
  for (const source of sources) {
    signal?.throwIfAborted();
    try {
      if (source.size > limits.fileBytes) await gatherExport(source, gathering, signal);
      else gatherText(decodeText(await readAll(source), gathering.warn), gathering);
    } catch (error) {
      if (sources.length === 1 || !(error instanceof Refusal)) throw error;
      gathering.warn(`Skipped ${source.name}: ${error.message}`);
    }
  }
  return gathering.finish();
}

/** Does the same for pasted text, which may also be a link. */
export function readText(text: string): Reading {
  if (text.length > limits.fileBytes) throw tooLarge("The text");
  const gathering = new Gathering();
  gatherText(text, gathering);
  return gathering.finish();
}
