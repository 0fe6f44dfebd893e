import firstLab from "virtual:first-lab";
import builtInLabs from "virtual:labs";
import { addLaterText } from "../../../lib/lesson/later-text.js";
import { packedLabKey } from "../../../lib/lesson/pack/packed-lab.js";
import type { Checks } from "../../../lib/lesson/reader/index.js";
import type { Lab } from "../../../lib/lesson/types.js";
import type { Core } from "../../../wasm/api/index.js";

export { builtInLabs };

/** The lab that `memory-lab pack --lab` put into this site's script. */
export const packedLab = () => (globalThis as { [packedLabKey]?: Lab })[packedLabKey];

/** The lab that the option `lab` means: a built-in one by its name, or a folder by its address. */
export async function findLab(name: string | undefined, core: Core, checks: Checks = {}) {
  const packed = name ? undefined : packedLab();
  if (packed) return { lesson: packed, builtIn: false };
  const builtIn = builtInLabs.find(({ id }) => !name || id === name);
  if (builtIn) return { lesson: await builtIn.load(), builtIn: true };
  const { fetchLab } = await import("./fetch-lab.js");
  return { lesson: await fetchLab(name ?? "", { ...checks, core }), builtIn: false };
}

/** Like `findLab`, but the first lab comes at once. Its later steps need `loadText` to be shown. */
export async function openingOf(
  name: string | undefined,
  core: Core,
): Promise<{ lesson: Lab; builtIn: boolean; loadText?: () => Promise<void> }> {
  if (name ? name !== firstLab.id : packedLab()) return findLab(name, core);
  const loadText = async () => addLaterText(firstLab, (await findLab(firstLab.id, core)).lesson);
  return { lesson: firstLab, builtIn: true, loadText };
}
