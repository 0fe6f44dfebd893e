/** A downloaded site keeps its options on its own page, and a link to it inherits each that it does not name. */
import type { WrittenOptions } from "../../../lib/lesson/pack/options.js";
import { shownOptions } from "./saved-choices.js";

/** A switch that is left blank is on, so these defaults have to be spelled out. */
const defaults: WrittenOptions = { live: "on", "hand-in": "off", graded: "off", present: "off" };

/** The options that the site at this address was packed with. */
export async function packedOptions(site: string): Promise<WrittenOptions> {
  const response = await fetch(new URL("index.html", site));
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const lab = page.querySelector("memory-lab");
  const packed = shownOptions.filter((name) => lab?.hasAttribute(name));
  return Object.fromEntries(packed.map((name) => [name, lab?.getAttribute(name)]));
}

/** The options with which an address undoes the packed ones. */
export function optionsUndoing(packed: WrittenOptions): WrittenOptions {
  const names = shownOptions.filter((name) => name in packed);
  return Object.fromEntries(names.map((name) => [name, defaults[name] ?? ""]));
}
