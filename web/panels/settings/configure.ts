import type { Settings } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";

/** Changes the agent's settings, and shows the next prompt, which is the first that they affect. */
export function configure(lab: LabController, change: Partial<Settings>): void {
  lab.view.showNext();
  lab.act((agent) => agent.configure(change));
}
