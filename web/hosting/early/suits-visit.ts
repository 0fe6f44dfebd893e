import { languages, type WrittenOptions } from "../../../lib/lesson/pack/options.js";
import { mayHoldWork } from "../../controller/storage/may-hold-work.js";

/**
 * Whether the lab will open just as the build drew it: on that step of that lab, with no work from
 * storage or from a link. An option that is not listed here may change what is drawn.
 */
export function suitsVisit(drawn: DOMStringMap, written: WrittenOptions): boolean {
  const harmless: Record<string, readonly (string | undefined)[]> = {
    lab: ["", drawn.lab],
    step: ["", "1", drawn.step],
    theme: ["", "auto", "light", "dark"],
    language: languages,
    "hand-in": ["", "on", "off"],
    models: [written.models],
    "storage-id": [written["storage-id"]],
  };
  return (
    Object.entries(written).every(([name, value]) => harmless[name]?.includes(value)) &&
    location.hash === "" &&
    // With blocked storage, the lab opens with a notice that the early page lacks.
    !mayHoldWork("memory-lab:")
  );
}
