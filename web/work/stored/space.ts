import type { SavedWork } from "../../controller/storage/saved-work.js";

/** The storage quota of common browsers, in characters. No browser reports its own. */
const USUAL_QUOTA = 5 * 1024 * 1024;

/** The characters that this page's labs use, those left for the site, and the site's share used. */
export function spaceOf(saved: SavedWork): { lab: number; left: number; percent: number } {
  const { lab, origin } = saved.keys.usage();
  const percent = Math.min(100, Math.round((100 * origin) / USUAL_QUOTA));
  return { lab, left: Math.max(0, USUAL_QUOTA - origin), percent };
}
