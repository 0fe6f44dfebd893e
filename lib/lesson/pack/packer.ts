/** Combines the built site's files with a lab and its options. It compiles nothing. */
import { strFromU8, strToU8, zipSync } from "fflate";
import {
  courseProxyTag,
  readCourseProxy,
  type CourseProxy,
} from "../../models/live/course-proxy.js";
import { escapeMarkup } from "../markup.js";
import type { Lab } from "../types.js";
import { manifest } from "./manifest.js";
import { isOn, type WrittenOptions } from "./options.js";
import { inlineScript, labStatement, pageHtml } from "./page.js";
import { lacksPythonKey, pythonFolder } from "./python-files.js";

export const kitFile = "assets/kit.json";
export const loaderFile = "memory-lab.js";
export const allInOneFile = "assets/all-in-one.js";

/** What the build tells the packer, in `kitFile`. */
export interface Kit {
  files: string[];
  /** The tags that a page of the site needs in its head. */
  head: string;
  /** The markup of the early page, which shows the first step of one built-in lab. */
  early: { lab: string; markup: string };
}

/** Reads a file of the built site, by its path there. */
export type ReadBuilt = (path: string) => Promise<Uint8Array>;

export interface Contents {
  lab: Lab;
  /** A built-in lab is in the scripts already, and `options.lab` names it. */
  builtIn: boolean;
  options: WrittenOptions;
  /** It is no option, because a link or a host page can set any option. */
  proxy?: CourseProxy;
  /** Whether a site or a SCORM package holds the files that Python cells need. */
  python: boolean;
}

const isPython = (path: string) => path.startsWith(pythonFolder);

const readKit = async (read: ReadBuilt) => JSON.parse(strFromU8(await read(kitFile))) as Kit;

async function readAll(read: ReadBuilt, paths: string[]): Promise<Record<string, Uint8Array>> {
  return Object.fromEntries(
    await Promise.all(paths.map(async (path) => [path, await read(path)] as const)),
  );
}

/** The code that tells the lab's script what this copy holds. */
function statementsOf({ lab, builtIn, python }: Contents): string {
  return (
    (builtIn ? "" : labStatement(lab)) + (python ? "" : `\n;globalThis.${lacksPythonKey}=true;\n`)
  );
}

/** The tags of a page's head, and after them the one that offers the course proxy. */
function withProxy(head: string, { proxy, options }: Contents): string {
  if (!proxy) return head;
  if (isOn("live", options.live) === false) {
    throw new Error(
      "A course proxy cannot be used while live calls are off. Remove one of the two.",
    );
  }
  const content = escapeMarkup(JSON.stringify(readCourseProxy(proxy)));
  return `${head}\n<meta name="${courseProxyTag}" content="${content}">`;
}

export function sitePage(contents: Contents, { head, early }: Kit): string {
  const { lab, builtIn, options } = contents;
  const earlyPage = builtIn && lab.id === early.lab ? `${early.markup}\n` : "";
  const script = `${earlyPage}<script src="${loaderFile}"></script>`;
  return pageHtml({ lab, options, head: withProxy(head, contents), script });
}

export async function packSite(read: ReadBuilt, contents: Contents) {
  const kit = await readKit(read);
  kit.files = kit.files.filter((path) => contents.python || !isPython(path));
  const files = await readAll(read, kit.files);
  files[kitFile] = strToU8(JSON.stringify(kit));
  files["index.html"] = strToU8(sitePage(contents, kit));
  files[loaderFile] = strToU8(strFromU8(await read(loaderFile)) + statementsOf(contents));
  // Without it GitHub Pages leaves out files whose names begin with an underscore.
  files[".nojekyll"] = new Uint8Array();
  return files;
}

async function singlePage(read: ReadBuilt, contents: Contents, extra: Record<string, string> = {}) {
  const { lab, options } = contents;
  const code = statementsOf(contents) + strFromU8(await read(allInOneFile));
  const head = withProxy('<link rel="icon" href="data:,">', contents);
  return strToU8(
    pageHtml({ lab, options: { ...options, ...extra }, head, script: inlineScript(code) }),
  );
}

export function packHtml(read: ReadBuilt, contents: Contents): Promise<Uint8Array> {
  return singlePage(read, { ...contents, python: false });
}

/**
 * One page, since an LMS may want a login cookie for each file and a sandbox sends none. Python's
 * files can lie beside it, because the page itself fetches them.
 */
export async function packScorm(read: ReadBuilt, contents: Contents): Promise<Uint8Array> {
  const python = contents.python ? (await readKit(read)).files.filter(isPython) : [];
  return zipped({
    "imsmanifest.xml": strToU8(manifest(contents.lab, "index.html", python)),
    "index.html": await singlePage(read, contents, { scorm: "" }),
    ...(await readAll(read, python)),
  });
}

/** The date is fixed, so that the same lab gives the same bytes. */
export function zipped(files: Record<string, Uint8Array>): Uint8Array {
  return zipSync(files, { mtime: new Date(2020, 0, 1) });
}
