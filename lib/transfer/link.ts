import { deflateSync } from "fflate";
import { checksum } from "./checksum.js";
import { inflater } from "./inflate.js";
import { limits, Refusal, tooLarge } from "./limits.js";
import { LINK_KEY, linkHeading } from "./link-heading.js";

/** Chat tools and link shorteners cut off longer links, so above this a file is offered. */
export const LONGEST_SHARED_LINK = 2000;

export interface LinkContent {
  /** What the text is, in lower-case letters and hyphens: "checkpoint", say. */
  kind: string;
  text: string;
  /** Which lab it is for, on a page that holds several. */
  storageId?: string;
}

const VERSION = "1";

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** The page's address with the content after `#`, which a browser never sends to a server. */
export function makeLink(page: string, { kind, text, storageId }: LinkContent): string {
  const data = toBase64Url(deflateSync(new TextEncoder().encode(text), { level: 9 }));
  const body = `${VERSION}.${kind}.${data}`;
  const fields = new URLSearchParams(storageId ? { in: storageId } : {});
  // The checksum comes last, since chat tools take a final "-" or "_" for punctuation.
  fields.set(LINK_KEY, `${body}.${checksum(body).toString(36)}`);
  return `${page.replace(/#.*/s, "")}#${fields.toString()}`;
}

function unpack(data: string): string {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (const chunk of inflater()(fromBase64Url(data), true)) {
    if ((size += chunk.length) > limits.fileBytes) throw tooLarge("What the link holds");
    chunks.push(chunk);
  }
  const decoder = new TextDecoder();
  return chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join("");
}

/** What a link, or just its `#` part, carries. Undefined if it is not one of ours. */
export function readLink(link: string): LinkContent | undefined {
  const heading = linkHeading(link);
  if (!heading) return undefined;
  const [version = "", kind = "", data = "", sum = ""] = heading.value
    .replace(/\s/g, "")
    .split(".");
  if (Number(version) > Number(VERSION)) {
    throw new Refusal("unknown-format", "This link was made by a newer version of the lab.");
  }
  const damaged = new Refusal(
    "damaged",
    "This link is cut short or damaged. Ask for it again, or for a file.",
  );
  if (parseInt(sum, 36) !== checksum(`${version}.${kind}.${data}`)) throw damaged;
  try {
    return { kind, text: unpack(data), storageId: heading.storageId };
  } catch (error) {
    throw error instanceof Refusal ? error : damaged;
  }
}
