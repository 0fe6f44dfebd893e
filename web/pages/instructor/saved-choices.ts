/** The instructor's choices live in the page's address, so a reload or a bookmark keeps them. */
import {
  readOptions,
  type OptionName,
  type WrittenOptions,
} from "../../../lib/lesson/pack/options.js";
import type { Lab } from "../../../lib/lesson/types.js";

/** Only what the page has a field for, so that a link cannot slip in an option unseen. */
export const shownOptions: OptionName[] = [
  "lab",
  "steps",
  "step",
  "live",
  "hand-in",
  "graded",
  "panel",
  "theme",
  "present",
  "language",
  "budget",
  "facts",
  "checkpoint",
  "storage-id",
];

export const kept = (name: OptionName | "site"): string | undefined =>
  new URLSearchParams(location.search).get(name) ?? undefined;

export function keep(name: OptionName | "site", value: string | undefined): void {
  const address = new URL(location.href);
  if (value !== undefined) address.searchParams.set(name, value);
  else address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
}

/** The kept options, or else the packed ones, that this lab accepts. Each is spelled as in its field. */
export function savedOptions(lab: Lab, packed: WrittenOptions): WrittenOptions {
  const options: WrittenOptions = {};
  for (const name of shownOptions) {
    const written = kept(name) ?? packed[name];
    if (written === undefined) continue;
    try {
      const { live, handIn, graded, present, ...read } = readOptions({ [name]: written }, lab);
      const spelled = {
        live: live ? "" : "off",
        "hand-in": handIn ? "on" : "",
        graded: graded ? "on" : "",
        present: present ? "on" : "",
        step: read.step,
        panel: read.panel,
        theme: read.theme,
        language: read.language === "python" ? "python" : "",
      };
      const value = name in spelled ? spelled[name as keyof typeof spelled] : written;
      if (value) options[name] = value;
    } catch {
      // Its field shows the default, which is then what the snippets hold too.
    }
  }
  return options;
}
