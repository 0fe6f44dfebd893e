/** The folder as a zip of Markdown, and back. */
import { strToU8, zipSync } from "fflate";
import { readAll } from "../../../lib/transfer/bytes.js";
import { Refusal } from "../../../lib/transfer/base/limits.js";
import { decodeText } from "../../../lib/transfer/text-decoding.js";
import { isZip, zipMembers } from "../../../lib/transfer/zip.js";
import type { MemoryFile } from "../../../wasm/api/types.js";

// The core has the exact limits. These reject a huge zip early, and allow for UTF-16 and CRLF.
const mostFiles = 1000;
const mostBytes = 8_000_000;

/** What Windows, git and editors leave in a folder that they have opened. */
const litter = /(^|\/)(thumbs\.db$|desktop\.ini$|\.(git|obsidian|vscode)\/)|\.swp$/i;

export function zipOf(files: MemoryFile[]): Uint8Array<ArrayBuffer> {
  const members = files.map(({ path, text }) => [path.slice(1), strToU8(text)] as const);
  return new Uint8Array(zipSync(Object.fromEntries(members)));
}

/** The directories above the folder's own contents: people zip the folder, its parent, or its files. */
function wrapperOf(names: string[]): string {
  const shared = (pattern: RegExp) => {
    const start = pattern.exec(names[0] ?? "")?.[0];
    return start && names.every((name) => name.startsWith(start)) ? start : undefined;
  };
  return (
    shared(/^([^/]+\/)*?memories\//i) ??
    shared(/^(?!(user|feedback|project|reference)\/)[^/]+\//) ??
    ""
  );
}

export async function filesInZip(
  zip: Blob,
  warn?: (warning: string) => void,
): Promise<MemoryFile[]> {
  if (!(await isZip(zip))) {
    throw new Refusal("unknown-format", "This is not a zip. Zip the folder, and choose that file.");
  }
  const members = (await zipMembers(zip)).filter(({ name }) => !litter.test(name));
  if (members.length === 0) throw new Refusal("unknown-format", "The zip holds no files.");
  if (members.length > mostFiles || members.reduce((sum, { size }) => sum + size, 0) > mostBytes) {
    throw new Refusal("too-large", "The zip holds more than the limit of 2 MB or 1,000 files.");
  }

  const wrapper = wrapperOf(members.map(({ name }) => name));
  const files: MemoryFile[] = [];
  for (const member of members) {
    const name = member.name.slice(wrapper.length).normalize();
    try {
      const text = decodeText(await readAll(member), (warning) => warn?.(`${name}: ${warning}`));
      files.push({ path: `/memories/${name}`, text: text.replace(/\r\n?/g, "\n") });
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(error.code, `${name}: ${error.message}`) : error;
    }
  }
  return files;
}
