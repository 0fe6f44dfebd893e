import { deflateSync, Inflate } from "fflate";
import { checksum } from "./checksum.js";
import { limits, Refusal, tooLarge } from "./base/limits.js";
import { LINK_KEY, linkHeading } from "./link-heading.js";

/** Chat tools and link shorteners cut off longer links, so above this a file is offered. */
export const LONGEST_SHARED_LINK = 2000;

export interface LinkContent {
  /** This says what the text is, in lower-case letters and hyphens: "checkpoint", say. */
  kind: string;
  text: string;
  /** This says which lab it is for, on a page that holds several. */
  storageId?: string;
}

const VERSION = "1";
/** Deflated data grows at most about 1,000 times, so one step never gives more than 16 MB. */
const INFLATE_STEP_BYTES = 16 * 1024;

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** Puts the content in the page's address after `#`, which a browser never sends to a server. */
export function makeLink(page: string, { kind, text, storageId }: LinkContent): string {
  const data = toBase64Url(deflateSync(new TextEncoder().encode(text), { level: 9 }));
  const body = `${VERSION}.${kind}.${data}`;
  const fields = new URLSearchParams(storageId ? { in: storageId } : {});
  // The checksum comes last, since chat tools take a final "-" or "_" for punctuation.
  fields.set(LINK_KEY, `${body}.${checksum(body).toString(36)}`);
  return `${page.replace(/#.*/s, "")}#${fields.toString()}`;
}

function unpack(data: string): string {
  const packed = fromBase64Url(data);
  const decoder = new TextDecoder();
  let [text, size] = ["", 0];
  const inflate = new Inflate((chunk) => {
    if ((size += chunk.length) > limits.fileBytes) throw tooLarge("What the link holds");
    text += decoder.decode(chunk, { stream: true });
  });
  for (let start = 0; start < packed.length; start += INFLATE_STEP_BYTES) {
    const end = start + INFLATE_STEP_BYTES;
    inflate.push(packed.subarray(start, end), end >= packed.length);
  }
  return text;
}

/** Reads a link, or just its `#` part. Gives undefined if the link is not one of ours. */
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
  // Spaces are dropped because mail wraps long lines, so any words after the link join its sum.
  if (!sum.startsWith(checksum(`${version}.${kind}.${data}`).toString(36))) throw damaged;
  try {
    return { kind, text: unpack(data), storageId: heading.storageId };
  } catch (error) {
    throw error instanceof Refusal ? error : damaged;
  }
}
