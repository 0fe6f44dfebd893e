import { html } from "lit";
import type { FileChange } from "../../../wasm/api/types.js";
import type { Translate } from "../../kit/translate.js";
import type strings from "../../kit/strings/files.js";
import { shortPath } from "./files-element.js";

const linesOf = (text = "") => (text === "" ? [] : text.replace(/\n$/, "").split("\n"));

/** One call edits one range of a file, so the change lies between the common prefix and suffix. */
function differingLines({ before, text }: FileChange): [string[], string[]] {
  const [old, now] = [linesOf(before), linesOf(text)];
  const most = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === now[start]) start++;
  while (start + end < most && old.at(-1 - end) === now.at(-1 - end)) end++;
  return [old.slice(start, old.length - end), now.slice(start, now.length - end)];
}

function changeOf(t: Translate<typeof strings>, change: FileChange) {
  const kind =
    change.text === undefined ? "deleted" : change.before === undefined ? "created" : "edited";
  const title = t(`files.${kind}`, { path: shortPath(change.path) });
  const [removed, added] = differingLines(change);
  const marked = (sign: string, lines: string[]) =>
    lines.map((line) => `${sign} ${line}`).join("\n");
  const lines = [html`<del>${marked("−", removed)}</del>`, html`<ins>${marked("+", added)}</ins>`];
  return html`<p class="soft own">${title}</p>
    <pre
      role="group"
      aria-label=${title}
      tabindex="0"
      dir="auto"
      ?hidden=${removed.length + added.length === 0}
    >
${lines}</pre>`;
}

/** What a call did to each file. Directories come and go with their files, and are passed over. */
export const changesOf = (t: Translate<typeof strings>, changes: FileChange[] = []) =>
  changes.filter(({ path }) => !path.endsWith("/")).map((change) => changeOf(t, change));
