import { rememberFor } from "../../../lib/lesson/actions.js";
import type { LabController } from "../../controller/controller.js";
import strings from "../../kit/strings/events.js";

export function storeFact(lab: LabController, text: string): boolean {
  const stored = lab.act((agent) => rememberFor(agent, text.trim()));
  if (stored) lab.messages.announce(lab.translator(strings)("store.stored", { text }));
  return stored;
}
