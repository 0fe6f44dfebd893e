import type { LabController } from "../../controller/controller.js";
import type { LiveSession } from "./session.js";

/** A lab has a session once its student has opened any live panel. */
export const openSessions = new WeakMap<LabController, LiveSession>();
